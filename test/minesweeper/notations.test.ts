import fc from "fast-check";
import { expect, test } from "vitest";
import { Notes } from "../../src/common/notes.js";
import { readBoards } from "../../src/minesweeper/text/read-boards.js";
import { readPosition } from "../../src/minesweeper/text/read-position.js";
import { NOTATIONS } from "../support/notations.js";
import { paragraphArbitrary, readOrRefuse } from "../support/words.js";

/** The others are for squares alone. */
const SHARED = NOTATIONS.filter(({ name }) => !/one line|order first|margin/.test(name));
const packed = (write) => ({ blank: ".", write: (rows) => `${write(rows.map((row) => row.join(""))).join("\n")}\n` });
const notations = fc.constantFrom(
  ...SHARED,
  packed((rows) => rows),
  packed((rows) => ["+---+", ...rows.map((row) => `|${row}|`), "+---+"]),
  packed((rows) => [`  ${"0123456789".slice(0, rows[1].length)}`, ...rows.map((row, y) => `${y} ${row}`)]),
  packed((rows) => [`board = ${JSON.stringify(rows)}`]),
);

/** Each reads a text, with a dot for every plain cell. A table has the `needed` marks, which settle what an empty cell is. */
const KINDS = [
  {
    name: "position",
    marks: "0012358....F*",
    needed: /0/,
    read: (text) => readPosition(text, {}, new Notes()).rows.map((row) => row.replaceAll("?", ".")),
  },
  {
    name: "mine map",
    marks: "*..",
    needed: /\*.*\.|\..*\*/,
    read: (text) => readBoards(text).boards.flatMap(({ mines }) => mines.trimEnd().split("\n")),
  },
];

/** Rows that a text shows whole: the first is written, as an empty one may be a heading, and no edge counts like a ruler. */
function tablesOf({ marks, needed }) {
  return fc
    .integer({ min: 3, max: 7 })
    .chain((width) =>
      fc.array(fc.string({ unit: fc.constantFrom(...marks), minLength: width, maxLength: width }), {
        minLength: 2,
        maxLength: 5,
      }),
    )
    .filter((rows) => {
      const edges = [rows[0], rows.at(-1), ...[0, -1].map((end) => rows.map((row) => row.at(end)).join(""))];
      return needed.test(rows[0]) && !edges.some((edge) => /^(01|12|21|10|32)/.test(edge.replaceAll(".", "")));
    });
}

const cellsOf = (rows, { blank }) =>
  rows.map((row) => [...row].map((mark) => (mark === "." && !blank.trim() ? blank : mark)));

test.each(KINDS)("reads back any $name in any notation, among words", (kind) => {
  fc.assert(
    fc.property(tablesOf(kind), notations, paragraphArbitrary, paragraphArbitrary, (rows, notation, above, below) => {
      expect(kind.read(above + notation.write(cellsOf(rows, notation)) + below)).toEqual(rows);
    }),
    { numRuns: 1500 },
  );
});

test.each(KINDS)("refuses a $name with a damaged cell or row, or reads it less the damage", (kind) => {
  const damage = fc.constantFrom(
    ...["!", "z", "9", "10", "nope"].map((slip) => (row, at) => row.with(at, slip)),
    (row, at) => row.toSpliced(at, 1),
    (row, at) => row.toSpliced(at, 0, "*"),
  );
  fc.assert(
    fc.property(tablesOf(kind), notations, fc.nat(), fc.nat(), damage, (rows, notation, y, x, damaged) => {
      const [cells, row] = [cellsOf(rows, notation), y % rows.length];
      const found = readOrRefuse(() =>
        kind.read(notation.write(cells.with(row, damaged(cells[row], x % rows[0].length)))),
      );
      if (found) expect(found.with(row, "")).toEqual(rows.with(row, ""));
    }),
    { numRuns: 1500 },
  );
});
