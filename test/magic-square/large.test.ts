import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { Budget } from "../../src/common/budget.js";
import { Random } from "../../src/common/random.js";
import { solveMagicSquare } from "../../src/index.js";
import * as engines from "../../src/magic-square/engines/portfolio.js";
import { verified } from "../../src/magic-square/model/verify.js";
import { solve } from "../../src/magic-square/solve.js";
import { emptyGrid, range, toGrid } from "../support/samples.js";
import { classicSquare, solves } from "../support/square-oracle.js";

function keeping(share, cells, seed = 1) {
  const random = new Random(seed);
  return toGrid(cells.map((value) => (random.fraction() < share ? value : null)));
}

function expectSolved(request, count = 1) {
  const { solutions } = solveMagicSquare({ ...request, maxSolutions: count, timeoutMs: 50_000 });
  expect(new Set(solutions.map(String)).size).toBe(count);
  expect(solutions.every((square) => solves(square, request))).toBe(true);
}

test("never calls a square with cells blanked unsolvable", () => {
  const orders = fc.constantFrom(5, 7, 8, 9, 11, 12, 16, 21);
  const kinds = fc.constantFrom("magic", "semi-magic", "associative");
  let solved = 0;
  fc.assert(
    fc.property(orders, fc.nat(100), fc.nat(), kinds, (order, percent, seed, kind) => {
      const request = { grid: keeping(percent / 100, classicSquare(order), seed), kind, numbers: "normal" };
      const budget = new Budget({ isCancelled: () => budget.spent > 500_000 });
      const { status, solutions } = solve(request, budget);
      expect(status).not.toBe("unsolvable");
      expect(solutions.every((square) => solves(square, { ...request, numbers: undefined }))).toBe(true);
      solved += solutions.length;
    }),
    { numRuns: 40 },
  );
  expect(solved).toBeGreaterThan(20);
});

test.each([
  [20, 0.6, "magic"],
  [31, 0.5, "semi-magic"],
  [31, 0.2, "associative"],
  [40, 0, "associative"],
  [100, 0.5, "magic"],
  [80, 0.1, "magic"],
])("completes order %i from a share of %d of its cells, as %s", (order, share, kind) => {
  expectSolved({ grid: keeping(share, classicSquare(order)), kind });
});

test("finds several different large squares", () => {
  expectSolved({ grid: emptyGrid(30) }, 5);
});

test.each([
  ["a list with repeats", 20, range(400).map((index) => index % 10)],
  ["a sparse list", 12, range(144).map((index) => 1_000_003 * index - 5e7)],
  ["a tight range", 20, { min: 1, max: 410 }],
  ["a wide range", 20, { min: -500_000, max: 500_000 }],
  ["digits", 30, { min: 0, max: 9, distinct: false }],
])("fills a large square from %s", (_name, order, numbers) => {
  expectSolved({ grid: emptyGrid(order), numbers });
});

test("finds a sum that suits clues at one end of a wide range", () => {
  expectSolved({ grid: keeping(0.5, classicSquare(12)), numbers: { min: 1, max: 1000 } });
});

const LO_SHU = [2, 7, 6, 9, 5, 1, 4, 3, 8];
const FIVES = range(9).fill(5);

test.each([
  ["passes a magic square", LO_SHU, {}, undefined],
  ["finds a changed clue", LO_SHU, { clues: [4] }, /clue/],
  ["finds another sum than the one asked for", LO_SHU, { sum: 18 }, /row/],
  ["finds a wrong broken diagonal", LO_SHU, { kind: "pandiagonal" }, /diagonal/],
  ["finds a wrong column", [7, 2, 6, 9, 5, 1, 4, 3, 8], {}, /column/],
  ["finds a wrong diagonal", [9, 5, 1, 2, 7, 6, 4, 3, 8], {}, /diagonal/],
  ["finds a repeat among the normal numbers", FIVES, {}, /numbers/],
  [
    "finds other numbers than the list's",
    FIVES,
    { numbers: { model: "list", list: [4, 5, 5, 5, 5, 5, 5, 5, 6] } },
    /numbers/,
  ],
  [
    "finds a wrong pair",
    [1, 8, 13, 12, 14, 11, 2, 7, 4, 5, 16, 9, 15, 10, 3, 6],
    { order: 4, kind: "associative" },
    /pair/,
  ],
])("the final checker %s", (_name, square, members, rule) => {
  const puzzle = { order: 3, kind: "magic", clues: [], numbers: { model: "normal" }, ...members };
  if (rule) expect(() => verified(square, puzzle, new Budget())).toThrow(rule);
  else expect(verified(square, puzzle, new Budget())).toBe(square);
});

test("a wrong square from an engine never reaches the user", () => {
  const solution = vi.spyOn(engines, "portfolio").mockReturnValue([range(9).map((index) => index + 1)].values());
  expect(() => solveMagicSquare({ grid: emptyGrid(3) })).toThrow(/wrong square/);
  solution.mockRestore();
});

test("chooses pairs from a range for an associative square with many clues", () => {
  expectSolved({ grid: keeping(0.25, classicSquare(13)), kind: "associative", numbers: { min: -3, max: 175 } });
});
