import fc from "fast-check";
import { expect, test } from "vitest";
import { Budget } from "../../src/common/budget.js";
import { shifted } from "../../src/magic-square/engines/bits.js";
import { advance } from "../../src/magic-square/engines/engine.js";
import { countByBitmask, suitsBitmask } from "../../src/magic-square/engines/enumeration/bitmask-counter.js";
import { enumerate } from "../../src/magic-square/engines/enumeration/enumeration.js";
import { reduce } from "../../src/magic-square/engines/finite/reduce.js";
import { countByFrames, searchFrames } from "../../src/magic-square/engines/frames/frame-search.js";
import { KINDS } from "../../src/magic-square/model/lines.js";
import { readPuzzle } from "../../src/magic-square/model/puzzle.js";
import { range, toGrid } from "../support/samples.js";
import { bruteForce, classicSquare } from "../support/square-oracle.js";

const budget = new Budget();

function reductionOf(request) {
  const puzzle = readPuzzle(request, budget);
  return reduce(puzzle, puzzle.numbers, budget);
}

function countOf(counter, problem) {
  let count = 0;
  counter(problem, budget, (solutions) => {
    count += solutions;
  });
  return count;
}

function squaresOf(engine, { subproblem, toSquare }) {
  const squares = [];
  for (const found of engine) if (found !== "paused") squares.push(String(toSquare(subproblem.complete(found))));
  return squares.sort();
}

const keeping = (cells, kept) => toGrid(cells.map((value, cell) => (kept.includes(cell) ? value : null)));
const someCells = (size, least, most) => fc.shuffledSubarray(range(size), { minLength: least, maxLength: most });

test.each([
  ["symmetric", [0, 31, 100, 169, 200], [0, 3, 10, 17, 20]],
  ["lopsided", [0, 31, 100, 179, 190], [0, 3, 10, 15, 22]],
])("frames find what brute force and enumeration do, with %s numbers", (_name, highs, lows) => {
  const shuffled = (digits) => fc.shuffledSubarray(digits, { minLength: 5 });
  fc.assert(
    fc.property(shuffled(highs), shuffled(lows), someCells(25, 6, 7), (high, low, kept) => {
      // Two knight's moves make a magic square of any digits.
      const cells = range(5).flatMap((row) =>
        range(5).map((column) => high[(row + 2 * column) % 5] + low[(row + 3 * column) % 5]),
      );
      const few = reductionOf({ grid: keeping(cells, kept), numbers: cells });
      const expected = squaresOf(enumerate(few.subproblem, budget), few);
      expect(expected).toContain(String(cells));
      expect(squaresOf(searchFrames(few, budget), few)).toEqual(expected);
      // Brute force needs the first rows; these reach the centre, which narrows the diagonals.
      const request = { grid: keeping(cells, [...range(13), kept[0]]), numbers: cells };
      expect(countOf(countByFrames, reductionOf(request))).toBe(bruteForce(request).length);
    }),
    { numRuns: 2 },
  );
});

test("the bitmask counter agrees with brute force", () => {
  const numbers = fc.constantFrom({}, { numbers: { min: 1, max: 17 } }, { numbers: { min: -1, max: 16 }, sum: 34 });
  fc.assert(
    fc.property(someCells(16, 4, 7), numbers, fc.constantFrom(...KINDS), (kept, members, kind) => {
      // The first row is kept whole or nearly, or brute force would take too long.
      const request = { grid: keeping(classicSquare(4), [0, 1, ...kept]), kind, ...members };
      const { subproblem } = reductionOf(request);
      fc.pre(subproblem?.blankCount > 0 && suitsBitmask(subproblem));
      expect(countOf(countByBitmask, subproblem)).toBe(bruteForce(request).length);
    }),
    { numRuns: 12 },
  );
});

test("the bitmask counter agrees with brute force where the lines settle every blank", () => {
  // No line has just one blank, so only elimination finds them.
  const request = { grid: keeping([2, 7, 6, 9, 5, 1, 4, 3, 8], [1, 3]), numbers: { min: 1, max: 12 }, sum: 15 };
  expect(countOf(countByBitmask, reductionOf(request).subproblem)).toBe(1);
  const spoiled = { ...request, grid: keeping([2, 7, 6, 8, 5, 1, 4, 3, 8], [1, 3]) };
  expect(countOf(countByBitmask, reductionOf(spoiled).subproblem)).toBe(bruteForce(spoiled).length);
});

test("the bitmask counter agrees with enumeration at order 5", () => {
  fc.assert(
    fc.property(someCells(25, 6, 8), (kept) => {
      const reduction = reductionOf({ grid: keeping(classicSquare(5), kept) });
      const expected = squaresOf(enumerate(reduction.subproblem, budget), reduction);
      expect(countOf(countByBitmask, reduction.subproblem)).toBe(expected.length);
    }),
    { numRuns: 6 },
  );
});

test("enumeration is still right where numbers are too large to eliminate with", () => {
  // The upper half of the numbers is lifted so far that each line must balance both halves on their own.
  const countWith = (lift) => {
    const cells = classicSquare(4).map((value) => (value > 8 ? lift + value : value));
    const reduction = reductionOf({ grid: keeping(cells, [1, 7]), numbers: cells });
    return squaresOf(enumerate(reduction.subproblem, budget), reduction).length;
  };
  expect(countWith(1000)).toBeGreaterThan(0);
  expect(countWith(9.9e14)).toBe(countWith(1000));
});

test("an engine that a timeout has cut off does not claim to have given every solution", () => {
  const late = new Budget({ deadline: 0 });
  const engine = enumerate(reductionOf({ grid: keeping(classicSquare(5), []) }).subproblem, late);
  expect(late.attempt(() => advance(engine, late))).toBeUndefined();
  expect(budget.attempt(() => advance(engine, budget))).toBeUndefined();
});

test("a word shifts by any distance as a long number does", () => {
  const distances = fc.oneof(fc.integer({ min: -40, max: 40 }), fc.integer({ min: -2000, max: 2000 }));
  fc.assert(
    fc.property(fc.integer(), distances, (word, distance) => {
      expect(shifted(word, distance)).toBe(Number(BigInt.asIntN(32, BigInt(word >>> 0) >> BigInt(distance))));
    }),
    { numRuns: 1000 },
  );
});
