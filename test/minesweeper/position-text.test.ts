import fc from "fast-check";
import { expect, test } from "vitest";
import { Notes } from "../../src/common/notes.js";
import { readPosition } from "../../src/minesweeper/text/read-position.js";
import { faultOf } from "../support/samples.js";
import { paragraphArbitrary, readOrRefuse } from "../support/words.js";

function read(text, options = { mineCount: 1 }) {
  const notes = new Notes("query");
  return { ...readPosition(text, options, notes), notes: notes.sentences };
}

test.each([
  ["HHH\n111\n...\n", ["HHH", "111", "..."], []],
  ["? 1 #\n* F 0\n", ["?1#", "*F0"], []],
  ["My game\n1.\n..\nWhat now?\n", ["1.", ".."], [/^Line 1 and line 4 were skipped/]],
  ["```\n1..\n...\n```\n", ["1..", "..."], [/^Line 1/]],
  [".1 1.\n.1 1.\n", [".11.", ".11."], [/line 1.*legend=%20=0/]],
  ["0 1 10 10\n", ["011010"], [/legend/]],
  ["  1.\n.1  \n", ["1.", ".1"], [/line 1.*legend/]],
  [".1 \n.1 \n   ", [".1", ".1"], [/line 1.*legend/]],
  [".1\n..\n\n.2\n", [".1", "..", ".2"], [/empty line, at line 4/]],
])("reads %j, and says what it passed over", (text, rows, notes) => {
  expect(read(text)).toMatchObject({ rows, notes: notes.map((note) => expect.stringMatching(note)) });
});

test("takes the mines from a size line, which no legend touches", () => {
  expect(read("3x1x2\n.1x\n", { legend: "x=.,.=0" })).toEqual({ rows: ["01."], mineCount: 2, notes: [] });
  expect(faultOf(() => read("3x1x2\n01.\n")).detail).toMatch(/Expected 2, as the text's size line says, got 1/);
  expect(faultOf(() => read("01.\n", {})).pointer).toBe("#/mineCount");
});

test.each([
  ["", 1, 1, /no rows/],
  [`2x2x1\n${"1 ".repeat(2e6)}\n..\n`, 2, 1, /has spaces/],
  ["EME\n111\n...\n", 1, 1, /got "E".*legend=/],
  ["111\n...\nEnd\n", 3, 1, /got "E"/],
  ["EEEE\n111\n", 1, 1, /got "E"/],
  ["1 one 1\n. . .\n", 1, 3, /got "o"/],
  ["1..\nsome words\n...\n", 2, 1, /got "s"/],
  [".1 1.\n.111.\n", 2, 5, /has 5 cells, expected 4/],
  ["3 3 1\n.1.\n.1.\n...\n", 1, 1, /If it is a size/],
  ["3x2x1\n1..\n", 1, 1, /height as 2/],
  ["2x1x1\n1..\n", 2, 3, /expected 2/],
  ["2x1x1\n", 2, 1, /ends before/],
  [`${".".repeat(101)}\n`.repeat(100), 1, 1, /10,000/],
  [".".repeat(1001), 1, 1, /1,000/],
])("refuses text %# at its line and column", (text, line, column, cause) => {
  expect(faultOf(() => read(text))).toEqual({ line, column, detail: expect.stringMatching(cause) });
});

const positions = fc.integer({ min: 2, max: 7 }).chain((width) =>
  fc.array(fc.string({ unit: fc.constantFrom(..."0012358....F*"), minLength: width, maxLength: width }), {
    minLength: 2,
    maxLength: 6,
  }),
);

/** Each writes a row, names the legend that it needs, and says how its covered cells come back. */
const NOTATIONS = [
  { write: (row) => row },
  { write: (row) => `  ${[...row].join(" ")}` },
  ...["?", "#", "H"].map((mark) => ({ write: (row) => row.replaceAll(".", mark), covered: mark })),
  { write: (row) => row.replaceAll("0", " "), legend: " =0" },
  { write: (row) => row.replaceAll(".", "x").replaceAll("0", "."), legend: "x=.,.=0" },
  { write: (row) => row.replaceAll(".", "E").replaceAll("*", "M"), legend: "M=*,E=." },
];
const pages = fc.tuple(positions, fc.constantFrom(...NOTATIONS), fc.boolean(), paragraphArbitrary, paragraphArbitrary);

function readPage([rows, { legend, covered = "." }, hasSize, above, below], lines) {
  const size = hasSize ? `${rows[0].length}x${rows.length}x1\n` : "";
  const text = `${above}${size}${lines.join("\n")}\n${below}`;
  return read(text, { mineCount: 1, legend }).rows.map((row) => row.replaceAll(covered, "."));
}

test("reads back any position in any notation, among words", () => {
  fc.assert(
    fc.property(pages, (page) => {
      expect(readPage(page, page[0].map(page[1].write))).toEqual(page[0]);
    }),
    { numRuns: 1500 },
  );
});

test("refuses a position with a damaged row, and never reads one of another size", () => {
  const damage = fc.constantFrom(
    (line, at) => line.slice(0, at) + line.slice(at + 1),
    ...["1", "!", "z", "zz"].map((mark) => (line, at) => line.slice(0, at) + mark + line.slice(at)),
    ...["!", "z", "é", "9"].map((mark) => (line, at) => line.slice(0, at) + mark + line.slice(at + 1)),
  );
  fc.assert(
    fc.property(pages, fc.nat(), fc.nat(), damage, (page, row, at, damaged) => {
      const lines = page[0].map(page[1].write);
      const line = lines[row % lines.length];
      const rows = readOrRefuse(() => readPage(page, lines.with(row % lines.length, damaged(line, at % line.length))));
      if (rows) expect(rows).toEqual(page[0]);
    }),
    { numRuns: 3000 },
  );
});
