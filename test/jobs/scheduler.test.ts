import { setImmediate as nextTurn } from "node:timers/promises";
import { afterAll, expect, test, vi } from "vitest";
import { Batch } from "../../src/jobs/batch.js";
import { runJob } from "../../src/jobs/job.js";
import { Scheduler } from "../../src/jobs/scheduler.js";
import { operations } from "../../src/operations.js";
import { formatsOf } from "../../src/requests/perform.js";
import { DUERER, emptyGrid, endlessCount, range } from "../support/samples.js";

const scheduler = new Scheduler({ workers: 1, queueLength: 8, workerMemoryMib: 256 });
const stays = () => new AbortController().signal;
afterAll(() => scheduler.close());

function jobFor(operationId, request, format = "json", padding = "") {
  return {
    operationId,
    body: Buffer.from(JSON.stringify(request) + padding),
    query: {},
    format,
    longestMs: 60_000,
  };
}

const CASES = [
  ...operations.flatMap((operation) =>
    formatsOf(operation).map((format) => [operation.id, format, Object.values(operation.examples)[0]]),
  ),
  ["solveMagicSquare", "json", { grid: emptyGrid(20), maxSolutions: 3 }],
];

test.each(CASES)("%s gives the same %s in place and on a worker", async (id, format, request) => {
  const inPlace = runJob(jobFor(id, request, format), { steps: Infinity });
  const onWorker = await scheduler.run(jobFor(id, request, format, " ".repeat(40_000)), stays);
  expect(onWorker.body).toBeInstanceOf(Uint8Array);
  expect(Buffer.from(onWorker.body).toString("latin1")).toBe(Buffer.from(inPlace.body).toString("latin1"));
});

test.each([9_000, 100_000])("keeps a body of %i bytes whole on its way through two lanes", async (bytes) => {
  const job = jobFor("countMagicSquares", { grid: emptyGrid(4) }, "text", " ".repeat(bytes));
  expect(Buffer.from((await scheduler.run(job, stays)).body).toString()).toBe("7040\n");
});

test("answers the everyday puzzle in place, and sends a long search away", async () => {
  const hasLeft = () => AbortSignal.abort();
  expect((await scheduler.run(jobFor("solveMagicSquare", { grid: DUERER }), hasLeft)).outcome).toBe("solved");
  await expect(scheduler.run(jobFor("countMagicSquares", endlessCount()), hasLeft)).rejects.toThrow(/has left/);
});

test("never reads more than a few squares to check in place", async () => {
  const job = { ...jobFor("checkMagicSquares"), body: Buffer.from("1 2\n3 4\n\n".repeat(250)) };
  const read = vi.spyOn(operations.find(({ id }) => id === job.operationId).reads.text, "read");
  expect(JSON.parse(Buffer.from((await scheduler.run(job, stays)).body)).results).toHaveLength(250);
  expect(read).not.toHaveBeenCalled();
});

test("answers a judge's file of a few kilobytes in place", async () => {
  const job = { ...jobFor("renderMinesweeper"), body: Buffer.from(`10\n${"..........\n".repeat(20)}`.repeat(20)) };
  expect((await scheduler.run(job, () => AbortSignal.abort())).outcome).toBe("rendered");
});

const TINY_SQUARES = "1 2\n3 4\n\n".repeat(250);

test.each([
  ["maps as CSV", "renderMinesweeper", { body: Buffer.from("*,.\n.,.\n\n".repeat(250)) }],
  ["squares to solve", "solveMagicSquare", { body: Buffer.from(TINY_SQUARES) }],
  ["a JSON member", "checkMagicSquares", jobFor("checkMagicSquares", { puzzles: "? ?", squares: TINY_SQUARES })],
  ["an option", "explainMagicSquare", { query: { entries: TINY_SQUARES } }],
])("never reads a long text in place: %s", async (_what, id, parts) => {
  const job = { ...jobFor(id, { grid: DUERER }), ...parts };
  await expect(scheduler.run(job, () => AbortSignal.abort())).rejects.toThrow(/has left/);
});

test("never prints a PDF in place", async () => {
  const job = jobFor("generateMagicSquares", { order: 3, seed: 1 }, "pdf");
  await expect(scheduler.run(job, () => AbortSignal.abort())).rejects.toThrow(/has left/);
});

test("jobs that arrive turn after turn all run before any is answered", async () => {
  vi.spyOn(performance, "now").mockReturnValue(0);
  const solve = vi.spyOn(
    operations.find(({ id }) => id === "solveMagicSquare"),
    "run",
  );
  const answers = [];
  for (const _ of range(3)) {
    answers.push(
      scheduler.run(jobFor("solveMagicSquare", { grid: DUERER }), stays).then(() => solve.mock.calls.length),
    );
    await nextTurn();
  }
  expect(await Promise.all(answers)).toEqual([3, 3, 3]);
});

test("a batch of slow work lets other events in, unless too much would pile up", async () => {
  let clock = 0;
  vi.spyOn(performance, "now").mockImplementation(() => clock);
  const doneAtNextEvent = async (count) => {
    const batch = new Batch();
    clock = 0;
    const all = Promise.all(range(count).map(() => batch.run(() => clock++)));
    while (clock === 0) await nextTurn();
    const done = clock;
    expect(await all).toEqual(range(count));
    return done;
  };
  expect(await doneAtNextEvent(10)).toBe(3);
  expect(await doneAtNextEvent(260)).toBe(4);
});

test.each([
  ["a search that has time left", "countMagicSquares", endlessCount(60_000), "unfinished"],
  ["a search whose time is nearly up", "countMagicSquares", endlessCount(5), "done"],
  ["what is no search", "renderMinesweeper", { boards: [{ mines: range(50).map(() => ".".repeat(50)) }] }, "done"],
])("a worker's short turn is stretched only if moving would gain nothing: %s", (_what, id, request, kind) => {
  const job = jobFor(id, request, id === "renderMinesweeper" ? "svg" : "json");
  expect(runJob(job, { steps: 1, minimumMs: 10 }).kind).toBe(kind);
});
