import fc from "fast-check";
import { expect, test } from "vitest";
import { Budget } from "../../src/common/budget.js";
import { solveMagicSquare } from "../../src/index.js";
import { reduce } from "../../src/magic-square/engines/finite/reduce.js";
import { readPuzzle } from "../../src/magic-square/model/puzzle.js";
import { emptyGrid, range, toGrid } from "../support/samples.js";
import { bruteForce, classicSquare } from "../support/square-oracle.js";

/** What is said of a puzzle before any search. */
function refutationOf(request) {
  const budget = new Budget();
  const puzzle = readPuzzle(request, budget);
  return reduce(puzzle, puzzle.numbers, budget).detail;
}

const from = (first, count, step = 1) => range(count).map((index) => first + step * index);

test.each([
  [
    "a sum below the range",
    5,
    { numbers: { min: 1, max: 100 }, sum: 64 },
    /needs 320 more, but the 25 smallest numbers left make 325/,
  ],
  [
    "a sum above the range",
    6,
    { numbers: { min: 5, max: 500, step: 5 }, sum: 2480 },
    /the 36 largest numbers left make 14850/,
  ],
  [
    "one number off the step",
    6,
    { numbers: [...from(7, 35, 7), 258] },
    /Apart from 258, the numbers differ by multiples of 7/,
  ],
  [
    "two numbers off the step",
    5,
    { numbers: [...from(10, 23, 10), 241, 299] },
    /Apart from 241, 299.*make up for each other/,
  ],
  [
    "a pandiagonal quarter that is not whole",
    10,
    { numbers: range(100).map((index) => index % 10), kind: "pandiagonal" },
    /every second row.*112.5/,
  ],
  [
    "an associative quarter that is not whole",
    10,
    { numbers: from(0.5, 100, 3), kind: "associative" },
    /top right quarter/,
  ],
  [
    "a pair's share that is not whole",
    8,
    { numbers: { min: 1, max: 500 }, sum: 1001, kind: "most-perfect" },
    /half a diagonal apart must add up to 250.25/,
  ],
  ["a most-perfect odd order of any numbers", 5, { numbers: "any", kind: "most-perfect" }, /odd order/],
  ["a most-perfect odd order of the normal numbers", 7, { kind: "most-perfect" }, /odd order/],
])("says why there is no square with %s", (_name, order, members, detail) => {
  expect(solveMagicSquare({ grid: emptyGrid(order), ...members }).reason).toMatchObject({
    code: "no-such-square",
    detail: expect.stringMatching(detail),
  });
});

test("algebra refutes a range too wide to search", () => {
  const request = { grid: emptyGrid(4).with(0, [1, null, null, null]), numbers: { min: 1, max: 1000 }, sum: 1001 };
  expect(solveMagicSquare({ ...request, kind: "pandiagonal" }).reason.detail).toMatch(/only with fractions/);
});

test("algebra does not blame fractions where the range is made of them", () => {
  const request = { grid: emptyGrid(4), numbers: { min: 0.5, max: 999.5 }, sum: 1001, kind: "pandiagonal" };
  expect(solveMagicSquare(request).reason.detail).toMatch(/only with numbers that fall between the given ones/);
});

test("a list that is refuted by its remainders has no square by brute force", () => {
  let refuted = 0;
  const outliers = fc.array(fc.integer({ min: 1, max: 2 }), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(fc.array(fc.nat(3), { minLength: 9, maxLength: 9 }), outliers, (multiples, offsets) => {
      const numbers = multiples.map((multiple, index) => 3 * multiple + (offsets[index] ?? 0));
      const request = { grid: emptyGrid(3), numbers, kind: "semi-magic" };
      if (!refutationOf(request)?.startsWith("Apart from")) return;
      refuted++;
      expect(bruteForce(request)).toEqual([]);
    }),
    { numRuns: 600 },
  );
  expect(refuted).toBeGreaterThan(20);
});

test("the numbers of a square are never refuted, however few of them are off the step", () => {
  const shuffled = (order) => fc.shuffledSubarray(range(order), { minLength: order });
  const squares = fc
    .constantFrom(3, 4, 5, 7, 8)
    .chain((order) =>
      fc.tuple(
        fc.constant(order),
        shuffled(order),
        shuffled(order),
        fc.integer({ min: 1, max: order }),
        fc.integer({ min: 2, max: 20 }),
        fc.nat(5),
      ),
    );
  fc.assert(
    fc.property(squares, ([order, rows, columns, length, step, offset]) => {
      // One outlier in every row and column, or outliers that cancel round a cycle, keep a square semi-magic.
      const numbers = classicSquare(order).map((value) => value * step);
      for (const index of range(length === 1 ? order : length)) {
        numbers[rows[index] * order + columns[index]] += offset;
        if (length > 1) numbers[rows[index] * order + columns[(index + 1) % length]] -= offset;
      }
      expect(refutationOf({ grid: emptyGrid(order), numbers, kind: "semi-magic" })).toBeUndefined();
    }),
    { numRuns: 400 },
  );
});

test("the bound on the total refutes only sums that brute force cannot reach", () => {
  let refuted = 0;
  for (const sum of from(13, 9)) {
    for (const clue of [null, 1, 11]) {
      const request = {
        grid: toGrid([clue, ...Array(8).fill(null)]),
        numbers: { min: 1, max: 11 },
        sum,
        kind: "semi-magic",
      };
      if (!refutationOf(request)?.startsWith("For every row")) continue;
      refuted++;
      expect(bruteForce(request)).toEqual([]);
    }
  }
  // Without a clue, 13 and 14; likewise with 1, and 21; and with 11, 14 and 15.
  expect(refuted).toBe(7);
});
