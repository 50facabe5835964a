// A whole count of 1 to 25 is too long for these tests, so they take one set of rows at a time.

import fc from "fast-check";
import { expect, test } from "vitest";
import {
  buildCandidateSets,
  candidateSets,
  groupCandidates,
  setLastRows,
} from "../../src/magic-square/engines/frames/candidate-sets.js";
import { chooseColumns } from "../../src/magic-square/engines/frames/columns.js";
import { crosses, frame, listSeries, MEDIAN } from "../../src/magic-square/engines/frames/series.js";
import { range } from "../support/samples.js";

const SERIES = listSeries(range(25), 60);

const numbersOf = (set) => range(25).filter((number) => (set >> number) & 1);
const meetsEach = (set, lines) => lines.every((line) => (set & line) !== 0);
const nameOf = (columns, diagonals) => `${[...columns].sort()} ${diagonals.sort()}`;

function* partitions(series, lines = []) {
  if (lines.length === 5) yield lines;
  const lowest = range(25).find((number) => lines.every((line) => !((line >> number) & 1)));
  for (const line of series.filter((set) => (set >> lowest) & 1)) {
    yield* partitions(
      series.filter((set) => (set & line) === 0),
      [...lines, line],
    );
  }
}

function plainFrames(rows) {
  const crossing = SERIES.filter((set) => meetsEach(set, rows));
  return [...partitions(crossing)].flatMap((columns) => {
    const diagonals = crossing.filter((set) => meetsEach(set, columns));
    const columnsByRow = diagonals.map((set) => rows.map((row) => columns.findIndex((column) => set & row & column)));
    // Going from a row to its column on one diagonal, and back by the other, must mirror all rows but one.
    const mirror = (main, anti) => {
      const image = main.map((column) => anti.indexOf(column));
      return image.every((to, row) => image[to] === row) && image.filter((to, row) => to === row).length === 1;
    };
    return range(diagonals.length).flatMap((a) =>
      range(a)
        .filter((b) => mirror(columnsByRow[a], columnsByRow[b]))
        .map((b) => nameOf(columns, [diagonals[a], diagonals[b]])),
    );
  });
}

function framesOf(unordered) {
  const rows = unordered.toSorted((a, b) => (b & MEDIAN) - (a & MEDIAN));
  frame.rows.set(rows);
  const found = [];
  const candidates = groupCandidates(rows[0], SERIES, () => true);
  buildCandidateSets(
    candidates.map((group) => group.filter((set) => crosses(set, rows[1]))),
    rows[2],
  );
  setLastRows();
  chooseColumns(() => found.push(nameOf(frame.columns, [frame.main, frame.anti])));
  return found;
}

test("there are 1,394 series, all different and of five numbers that make the sum", () => {
  expect(new Set(SERIES).size).toBe(1394);
  const shapes = SERIES.map(numbersOf).map((numbers) => `${numbers.length} make ${numbers.reduce((a, b) => a + b)}`);
  expect(new Set(shapes)).toEqual(new Set(["5 make 60"]));
});

test("any rows get the columns and diagonals that a plain search finds", () => {
  fc.assert(
    fc.property(fc.shuffledSubarray(SERIES, { minLength: SERIES.length }), (shuffled) => {
      const rows = partitions(shuffled).next().value;
      expect(framesOf(rows).sort()).toEqual(plainFrames(rows).sort());
    }),
    { numRuns: 20 },
  );
});

test("so do rows whose groups outgrow a word", () => {
  const rows = range(5).map((row) => range(5).reduce((set, high) => set | (1 << (5 * high + ((high + row) % 5))), 0));
  const found = framesOf(rows);
  expect(candidateSets.groupEnds[2]).toBeGreaterThan(3);
  expect(found.sort()).toEqual(plainFrames(rows).sort());
});
