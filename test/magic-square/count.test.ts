import { expect, test } from "vitest";
import { Budget } from "../../src/common/budget.js";
import { countMagicSquares, solveMagicSquare } from "../../src/index.js";
import { count } from "../../src/magic-square/count.js";
import { emptyGrid, toGrid } from "../support/samples.js";
import { classicSquare } from "../support/square-oracle.js";

test.each([
  [1, "magic", 1],
  [2, "magic", 0],
  [3, "magic", 8],
  [3, "semi-magic", 72],
  [4, "magic", 7040],
  [4, "associative", 384],
  [4, "pandiagonal", 384],
  [4, "most-perfect", 384],
  [4, "semi-magic", 549_504],
  [5, "pandiagonal", 28_800],
])("counts the squares of order %i that are %s", (order, kind, total) => {
  expect(countMagicSquares({ grid: emptyGrid(order), kind, numbers: "normal", timeoutMs: 60_000 })).toEqual({
    status: "counted",
    order,
    numbers: "normal",
    count: total,
    text: `${total}\n`,
    notes: [],
  });
});

test.each([
  ["its diagonal", 4, (row, column) => row === column],
  ["its centre and a corner", 5, (row, column) => row === column || row + column === 4],
  ["all but three rows", 7, (row) => row > 2],
])("agrees with solve on a square that keeps %s", (_name, order, keeps) => {
  const grid = toGrid(classicSquare(order)).map((cells, row) =>
    cells.map((value, column) => (keeps(row, column) ? value : null)),
  );
  const { solutions, complete } = solveMagicSquare({ grid, maxSolutions: 10_000, timeoutMs: 60_000 });
  expect(complete).toBe(true);
  expect(countMagicSquares({ grid, timeoutMs: 60_000 }).count).toBe(solutions.length);
});

test.each([
  [emptyGrid(3), { status: "infinite", count: null, text: "Infinite\n" }],
  [
    [
      [1, 2, 3],
      [null, null, null],
      [null, null, null],
    ],
    { status: "counted", count: 1 },
  ],
  [
    [
      [1, 2],
      [null, null],
    ],
    { status: "counted", count: 0 },
  ],
])("counts %j with any numbers", (grid, reply) => {
  expect(countMagicSquares({ grid, numbers: "any" })).toMatchObject(reply);
});

test.each([
  ["order 5", { grid: emptyGrid(5) }, 1000],
  ["order 6", { grid: emptyGrid(6) }, 100],
  ["order 30", { grid: emptyGrid(30) }, 1],
  ["pandiagonal order 11", { grid: emptyGrid(11), kind: "pandiagonal" }, 1],
])("a count of %s that runs out of time gives what it has", (_name, request, least) => {
  const budget = new Budget({ isCancelled: () => budget.spent > 1_000_000 });
  const reply = count(request, budget);
  expect(reply).toMatchObject({ status: "timeout", text: "Timed out\n" });
  expect(reply.count).toBeGreaterThanOrEqual(least);
});

test("a count with too many blanks for any counter stops at its first solution, and says so", () => {
  const reply = countMagicSquares({ grid: emptyGrid(65), timeoutMs: 60_000 });
  expect(reply).toMatchObject({ status: "timeout", count: 1, notes: [expect.stringMatching(/too many blanks/)] });
});
