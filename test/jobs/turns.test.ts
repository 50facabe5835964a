// The scheduler's rules, on a false clock and with threads that only pretend to work.
import { getEventListeners } from "node:events";
import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Unavailable } from "../../src/jobs/job.js";
import { Scheduler, SMALL_BODY_BYTES } from "../../src/jobs/scheduler.js";
import { range } from "../support/samples.js";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Each job says in `needs` how long it takes, and the turn ends as a real one would. */
class PretendPool {
  stops = new Set();
  turns = [];

  constructor({ size }) {
    this.size = size;
  }

  get busy() {
    return this.stops.size;
  }

  get idle() {
    return this.size - this.busy;
  }

  run({ needs }, { steps, minimumMs, elapsedMs }, signal) {
    const { name, workMs, timeoutMs = Infinity, crashes } = needs;
    const leftMs = Math.max(0, timeoutMs - elapsedMs);
    const isToTheEnd = steps === Infinity || (minimumMs && timeoutMs === Infinity);
    const lastsMs = Math.min(workMs, leftMs, isToTheEnd ? Infinity : (minimumMs ?? 1));
    this.turns.push(name);
    return new Promise((resolve, reject) => {
      const end = (result) => {
        clearTimeout(timer);
        this.stops.delete(stop);
        signal.removeEventListener("abort", stop);
        if (crashes) reject(new Unavailable("It crashed."));
        else resolve(result);
      };
      const stop = () => end({ kind: "done", body: name, outcome: "timeout" });
      const timer = setTimeout(() => {
        if (lastsMs === workMs) end({ kind: "done", body: name, outcome: "finished" });
        else if (lastsMs === leftMs) stop();
        else end({ kind: "unfinished", timeoutMs });
      }, lastsMs);
      this.mostAtOnce = Math.max(this.mostAtOnce ?? 0, this.stops.add(stop).size);
      signal.addEventListener("abort", stop);
      if (this.isCancelling || signal.aborted) stop();
    });
  }

  cancelSearches() {
    this.isCancelling = true;
    for (const stop of this.stops) stop();
  }

  close() {
    this.cancelSearches();
  }
}

function pretend(settings) {
  const scheduler = new Scheduler(settings, (options) => new PretendPool(options));
  /** A search with a small body starts with a real turn, which a board of this size outlasts. */
  const send = (needs, { isLarge = needs.timeoutMs === undefined, caller = new AbortController() } = {}) => {
    const request = { height: 1000, width: 1000, mineCount: 1, timeoutMs: needs.timeoutMs };
    const body = isLarge ? new Uint8Array(SMALL_BODY_BYTES + 1) : Buffer.from(JSON.stringify(request));
    const job = {
      operationId: "generateMinesweeper",
      body,
      query: {},
      format: "json",
      longestMs: 60_000,
      needs,
    };
    const sent = { caller, sentAt: performance.now(), ends: [] };
    const note = (end) => sent.ends.push({ ...end, afterMs: performance.now() - sent.sentAt });
    scheduler.run(job, () => caller.signal).then(note, (error) => note({ error, outcome: error.message }));
    return sent;
  };
  return { scheduler, send, ...scheduler.lanes };
}

const long = (name) => ({ name, workMs: Infinity, timeoutMs: 60_000 });
const short = (name) => ({ name, workMs: 150, timeoutMs: 5_000 });
/** On the false clock, each turn of the event loop may take a millisecond. */
const SLACK_MS = 12;
const about = (ms) => expect.toSatisfy((actual) => actual >= ms && actual <= ms + SLACK_MS);
const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

test.each([2, 10, 66, 200])("after %i long searches, short work is done within a second", async (count) => {
  const { send } = pretend({ workers: 2, queueLength: 64 });
  for (const name of range(count)) send(long(name));
  for (const needs of [short("first"), short("second"), { name: "no search", workMs: 150 }]) {
    await pass(10);
    const { ends } = send(needs);
    await pass(1_000);
    expect(ends).toMatchObject([{ body: needs.name, outcome: "finished" }]);
  }
});

test("a stream of long searches does not bury a short one", async () => {
  const { send } = pretend({ workers: 1, queueLength: 8 });
  const sent = [];
  for (const needs of range(40).map(long).with(15, short("short"))) {
    sent.push(send(needs));
    await pass(50);
  }
  expect(sent[15].ends).toMatchObject([{ outcome: "finished" }]);
});

test("searches get their workers in order of arrival, trial or no trial", async () => {
  const { send, search } = pretend({ workers: 1, queueLength: 8 });
  for (const name of range(5)) {
    send({ ...long(name), workMs: 500 });
    await pass(150);
  }
  await pass(5_000);
  expect(search.pool.turns).toEqual(range(5));
});

test("a long search that finds the queue full is refused after one trial", async () => {
  const { send, large } = pretend({ workers: 1, queueLength: 1 });
  send(long("running"));
  send(long("waiting"));
  await pass(1_000);
  const other = send(long("other"));
  await pass(1_000);
  expect(other.ends).toMatchObject([{ outcome: expect.stringMatching(/queue is full/), afterMs: about(400) }]);
  expect(large.pool.turns).toEqual(["waiting", "other"]);
});

test("trials and large bodies share their thread", async () => {
  const { send, large } = pretend({ workers: 1, queueLength: 8 });
  for (const name of "abc") send(long(name));
  await pass(1);
  for (const name of range(4)) send({ name, workMs: 200 });
  await pass(2_000);
  expect(large.pool.turns).toEqual(["b", 0, 1, "c", 2, 3]);
});

test("a full queue takes a burst of short work, and refuses what it cannot start within a second", async () => {
  const { send } = pretend({ workers: 1, queueLength: 2 });
  const outcomes = async (count, workMs) => {
    const sent = range(count).map((name) => send({ name, workMs }));
    await pass(5_000);
    return sent.map(({ ends }) => ends[0].outcome).filter((outcome) => outcome === "finished").length;
  };
  expect(await outcomes(100, 5)).toBe(100);
  // Four have started by the first dispatch after a second, which starts a fifth and leaves two in the queue.
  expect(await outcomes(100, 300)).toBe(7);
  expect(await outcomes(400, 1)).toBe(1 + 2 + 256);
});

test("a search is refused when its time runs out in the queue", async () => {
  const { send } = pretend({ workers: 1, queueLength: 8 });
  send(long("running"));
  const { ends } = send({ ...long("waiting"), timeoutMs: 2_000 });
  await pass(3_000);
  expect(ends).toMatchObject([{ outcome: expect.stringMatching(/while it waited/), afterMs: 2_000 }]);
});

test("a caller who left before the queue takes no place in it", async () => {
  const { send, search, large } = pretend({ workers: 1, queueLength: 8 });
  send(long("running"));
  send(long("small")).caller.abort();
  await pass(1);
  expect([search.queue.size, large.pool.turns]).toEqual([0, []]);
});

const arrival = fc.record({
  workMs: fc.constantFrom(0, 100, 1_000, Infinity),
  timeoutMs: fc.constantFrom(undefined, 1, 300, 2_000, 60_000),
  crashes: fc.constantFrom(false, false, false, false, true),
  isLarge: fc.boolean(),
});
const event = fc.oneof(
  { weight: 20, arbitrary: fc.record({ arrival }) },
  { weight: 10, arbitrary: fc.record({ waitMs: fc.constantFrom(0, 1, 25, 300, 400, 1_500) }) },
  { weight: 6, arbitrary: fc.record({ hangUp: fc.nat() }) },
  { weight: 1, arbitrary: fc.record({ shutDown: fc.constantFrom("cancelSearches", "close") }) },
);
const settings = fc.record({ workers: fc.integer({ min: 1, max: 3 }), queueLength: fc.nat(4) });

test("whatever arrives, hangs up or shuts down, each job ends once and in time, and all is given back", async () => {
  const property = fc.asyncProperty(
    settings,
    fc.array(event, { size: "medium", maxLength: 40 }),
    async (chosen, events) => {
      const { scheduler, send, search, large } = pretend(chosen);
      const jobs = [];
      for (const { arrival, waitMs, hangUp, shutDown } of events) {
        if (arrival) {
          const { workMs, timeoutMs, crashes, isLarge } = arrival;
          const needs = {
            name: jobs.length,
            workMs: timeoutMs ? workMs : Math.min(workMs, 100),
            timeoutMs,
            crashes,
          };
          jobs.push(Object.assign(send(needs, { isLarge: isLarge || !timeoutMs }), { needs, isLarge }));
        } else if (shutDown) await scheduler[shutDown]();
        else if (waitMs === undefined) jobs[hangUp % jobs.length]?.caller.abort();
        else {
          await pass(waitMs);
          const waiting = [...search.queue, ...large.queue];
          expect(waiting.filter(({ signal }) => signal.aborted)).toEqual([]);
          const overflow = [...search.queue].slice(search.pool.idle + chosen.queueLength);
          expect(overflow.filter(({ trial }) => trial === "failed")).toEqual([]);
          // No thread idles while there is work for it.
          expect(large.queue.size * large.pool.idle).toBe(0);
          expect([...search.queue].slice(0, search.pool.idle).filter(({ trial }) => trial !== "running")).toEqual([]);
        }
      }
      await vi.runAllTimersAsync();
      for (const { ends, needs, isLarge } of jobs) {
        expect(ends).toMatchObject([ends[0]?.error ? { error: expect.any(Unavailable) } : { body: needs.name }]);
        if (needs.timeoutMs && !isLarge) expect(ends[0].afterMs).toBeLessThanOrEqual(needs.timeoutMs + SLACK_MS);
      }
      for (const { queue, pool } of [search, large])
        expect([pool.busy, queue.size, pool.mostAtOnce > pool.size]).toEqual([0, 0, false]);
      expect(jobs.flatMap(({ caller }) => getEventListeners(caller.signal, "abort"))).toEqual([]);
    },
  );
  await fc.assert(property, { numRuns: fc.readConfigureGlobal().numRuns / 2 });
});
