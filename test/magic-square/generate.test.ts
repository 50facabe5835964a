import { describe, expect, test } from "vitest";
import { countMagicSquares, generateMagicSquares, solveMagicSquare } from "../../src/index.js";
import { faultOf, range, toGrid } from "../support/samples.js";
import { bruteForce, gradeByHand, solves } from "../support/square-oracle.js";

const SAGRADA_FAMILIA = [1, 14, 14, 4, 11, 7, 6, 9, 8, 10, 10, 5, 13, 2, 3, 15];

describe.each([
  { order: 3 },
  { order: 4 },
  { order: 4, kind: "semi-magic" },
  { order: 4, kind: "pandiagonal" },
  { order: 4, numbers: SAGRADA_FAMILIA },
  { order: 5 },
  { order: 5, kind: "associative" },
])("%j", ({ order, kind, numbers }) => {
  // Brute force is too slow for many blanks; there the count comes from another engine than the generator's.
  const countOf = (grid) =>
    grid.flat().filter((cell) => cell === null).length <= 10
      ? bruteForce({ grid, kind, numbers }).length
      : countMagicSquares({ grid, kind, numbers, timeoutMs: 60_000 }).count;

  test.each(["easy", "medium", "hard"])("makes %s puzzles with one solution", (difficulty) => {
    const { puzzles } = generateMagicSquares({
      order,
      kind,
      numbers,
      difficulty,
      count: 2,
      seed: 7,
      timeoutMs: 60_000,
    });
    expect(puzzles).toHaveLength(2);
    for (const { grid, solution } of puzzles) {
      expect(solves(solution, { grid, kind, numbers })).toBe(true);
      expect(countOf(grid)).toBe(1);
      expect(gradeByHand(grid, solution.flat(), kind)).toBe(difficulty);
    }
    const cells = puzzles[0].grid.flat();
    for (const cell of range(cells.length).filter((index) => difficulty === "hard" && cells[index] !== null)) {
      expect(countOf(toGrid(cells.with(cell, null)))).toBeGreaterThan(1);
    }
  });
});

test.each([
  { order: 6, difficulty: "hard" },
  { order: 8, difficulty: "medium" },
  { order: 7, kind: "pandiagonal" },
  { order: 3, numbers: range(9).map((index) => `${index}/3`) },
])("writes %j as solve reads it", (request) => {
  const { puzzles, text } = generateMagicSquares({ ...request, count: 2, seed: 1, timeoutMs: 60_000 });
  for (const [index, puzzle] of text.split("\n\n").entries()) {
    const reply = solveMagicSquare(puzzle, {
      kind: request.kind,
      numbers: request.numbers,
      maxSolutions: 2,
      timeoutMs: 60_000,
    });
    expect(reply).toMatchObject({
      unique: true,
      solutions: [puzzles[index].solution],
      magicSum: puzzles[index].magicSum,
    });
  }
});

test("does not turn one square round", () => {
  const { puzzles } = generateMagicSquares({ order: 4, count: 40, seed: 1 });
  const turn = (square) => square.map((_, row) => square.map((cells) => cells[row]).reverse());
  const turns = (square) => [square, turn(square), turn(turn(square)), turn(turn(turn(square)))];
  const images = puzzles.flatMap(({ solution }) => [...turns(solution), ...turns(solution.toReversed())]);
  expect(new Set(images.map(String)).size).toBe(8 * 40);
});

test("repeats itself for a seed", () => {
  const first = generateMagicSquares({ order: 5, count: 3 });
  expect(generateMagicSquares({ order: 5, count: 3, seed: first.seed })).toEqual(first);
});

test.each([
  { order: 6, kind: "associative" },
  { order: 3, numbers: [1, 2, 3, 4, 5, 6, 7, 8, 12] },
])("says that %j has no square", (request) => {
  expect(generateMagicSquares(request)).toMatchObject({ status: "unsolvable", puzzles: [], text: "No solution\n" });
});

test("answers a timeout with the puzzles that it finished", () => {
  expect(generateMagicSquares({ order: 8, difficulty: "hard", count: 10_000, timeoutMs: 5 }).status).toBe("timeout");
});

test("refuses a difficulty that the numbers cannot have", () => {
  expect(faultOf(() => generateMagicSquares({ order: 3, difficulty: "hard", numbers: range(9).fill(1) })).pointer).toBe(
    "#/difficulty",
  );
});

test("refuses a difficulty that no square of order 3 has", () => {
  const request = { order: 3, kind: "semi-magic", seed: 1 };
  expect(faultOf(() => generateMagicSquares({ ...request, difficulty: "hard" }))).toEqual({
    pointer: "#/difficulty",
    detail: "No semi-magic square of these numbers is hard.",
  });
  expect(generateMagicSquares({ ...request, difficulty: "medium" }).status).toBe("generated");
});
