// npm run bench:squares: Dürer's puzzle, counting, very large squares, and the puzzle generator.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { Random } from "../dist/common/random.js";
import { countMagicSquares, generateMagicSquares, solveMagicSquare } from "../dist/index.js";
import { describeMachine, duration, median, report, timed, warmMedian } from "./support/measure.mjs";
import { assertCompletes, blank, emptyGrid, randomSquare } from "./support/squares.mjs";

const SOLVE_ALONE = fileURLToPath(new URL("support/solve-alone.mjs", import.meta.url));

describeMachine();

const duerer = [
  [16, null, null, 13],
  [null, null, 11, null],
  [9, null, null, "*"],
  [null, 15, null, 1],
];
const duererMs = warmMedian(
  20_000,
  () => solveMagicSquare({ grid: duerer }),
  (reply) => assert(reply.unique && reply.answers[0].value === 12),
);
report("Dürer's puzzle, uniqueness proved", duration(duererMs));

for (const [label, request, expected, runs] of [
  ["order 4", { grid: emptyGrid(4) }, 7_040, 10],
  ["associative order 5", { grid: emptyGrid(5), kind: "associative" }, 388_352, 1],
  ["order 4, digits with repeats", { grid: emptyGrid(4), numbers: { min: 0, max: 9, distinct: false } }, 7_130_034, 1],
]) {
  const ms = warmMedian(
    runs,
    () => countMagicSquares({ ...request, timeoutMs: 60_000 }),
    ({ count }) => assert.equal(count, expected),
  );
  report(`Counting ${label}`, duration(ms));
}

const random = new Random(1);
const [small, large] = [50, 500].map((order) => randomSquare(order, random));
for (const percent of [0, 10, 50]) {
  const [smallGrid, largeGrid] = [small, large].map((square) => blank(square, percent, random));
  const warm = (grid) =>
    warmMedian(
      3,
      () => solveMagicSquare({ grid }),
      ({ solutions }) => assertCompletes(solutions[0].flat(), grid),
    );
  const exponent = Math.log10(warm(largeGrid) / warm(smallGrid));
  const cold = JSON.parse(
    execFileSync(process.execPath, [SOLVE_ALONE], { input: JSON.stringify({ grid: largeGrid }) }),
  );
  assert.equal(cold.status, "solved");
  report(
    `Order 500, ${percent}% clues, in a new process`,
    `${duration(cold.ms)}, ${cold.peakMib} MiB; from order 50, n^${exponent.toFixed(2)}`,
  );
}

for (const [order, count] of [
  [4, 20],
  [5, 1],
  [6, 1],
  [8, 1],
]) {
  const times = Array.from({ length: 20 }, (_, seed) => {
    const { result, ms } = timed(() =>
      generateMagicSquares({ order, count, difficulty: "hard", seed, timeoutMs: 60_000 }),
    );
    assert.equal(result.puzzles.length, count);
    return ms;
  });
  report(
    `Generating ${count} hard of order ${order}, 20 seeds`,
    `median ${duration(median(times))}, slowest ${duration(Math.max(...times))}`,
  );
}
