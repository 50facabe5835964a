import fc from "fast-check";
import { range } from "./samples.js";

const lines = (rows) => `${rows.join("\n")}\n`;
const each = (rows, write) => lines(rows.map(write));
const widthOf = (rows) => rows[rows.length >> 1].length;
const letters = (rows) => range(rows[0].length).map((column) => "ABCDEFGHI"[column]);
const bars = (row) => `| ${row.join(" | ")} |`;
const ruled = (rows, write, rule) => lines([rule, ...rows.flatMap((row) => [write(row), rule])]);
const latex = (cell) => cell.replace(/^(-?)(?:(\d+) )?(\d+)\/(\d+)$/, "$1$2\\frac{$3}{$4}");
const nested = (rows, open, close, inside, between) =>
  open + rows.map((row) => open + row.join(inside) + close).join(between) + close;

/** Ways to write a table. Each has its mark for a blank, and `spaced` if its cells cannot hold a mixed number. */
export const NOTATIONS = Object.entries({
  plain: { blank: "?", spaced: true, write: (rows) => each(rows, (row) => row.join(" ")) },
  "order first": {
    blank: "_",
    spaced: true,
    write: (rows) => `${rows.length}\n${each(rows, (row) => row.join("  "))}`,
  },
  boxes: { blank: "□", spaced: true, write: (rows) => each(rows, (row) => `  ${row.join(" ")}`) },
  "one line": { blank: "?", spaced: true, write: (rows) => lines([rows.flat().join(" ")]) },
  commas: { blank: "", write: (rows) => each(rows, (row) => row.join(",")) },
  semicolons: { blank: "", write: (rows) => each(rows, (row) => row.join(";")) },
  tabs: { blank: "", write: (rows) => each(rows, (row) => row.join("\t")) },
  "closing bars": { blank: "__", write: (rows) => each(rows, (row) => `${row.join(" | ")} |`) },
  "opening bars": { blank: "?", write: (rows) => each(rows, (row) => `| ${row.join(" | ")}`) },
  "dashed rules": { blank: "?", write: (rows) => ruled(rows, (row) => row.join(" | "), "-----------") },
  "spaced rules": { blank: "?", write: (rows) => ruled(rows, (row) => row.join(" | "), "- - - - - - - - -") },
  "drawn box": { blank: " ", write: (rows) => ruled(rows, bars, "+---+---+") },
  "box drawing": { blank: " ", write: (rows) => ruled(rows, (row) => `│${row.join("│")}│`, "├───┼───┤") },
  Markdown: {
    blank: "",
    write: (rows) => lines([bars(letters(rows)), bars(rows[0].map(() => "---")), ...rows.map(bars)]),
  },
  "Markdown with numbered columns": {
    blank: "",
    write: (rows) => lines([bars(range(widthOf(rows)).map((x) => x + 1)), "|:-:|:-:|", ...rows.map(bars)]),
  },
  "Markdown with named columns": {
    blank: "",
    write: (rows) => lines([bars(letters(rows).map((name) => `Column ${name}`)), "|---|---|", ...rows.map(bars)]),
  },
  "a margin": { blank: "?", write: (rows) => each(rows, (row) => `,${row}`) },
  "indented by a tab": { blank: "?", spaced: true, write: (rows) => each(rows, (row) => `\t${row.join(" ")}`) },
  "rulers behind lines": {
    blank: "?",
    spaced: true,
    write: (rows) =>
      lines([`    ${range(widthOf(rows)).join(" ")}`, "  +------", ...rows.map((row, y) => `${y} | ${row.join(" ")}`)]),
  },
  "rulers on all sides": {
    blank: "?",
    spaced: true,
    write: (rows) => {
      const ruler = `  ${letters(rows).join(" ")}`;
      return lines([ruler, ...rows.map((row, y) => `${y + 1} ${row.join(" ")} ${y + 1}`), ruler]);
    },
  },
  "JSON with a cell a line": { blank: "null", write: (rows) => lines([nested(rows, "[\n", "\n]", ",\n", ",\n")]) },
  "bracketed cells": { blank: " ", write: (rows) => each(rows, (row) => `[${row.join("][")}]`) },
  "lettered index": {
    blank: "",
    write: (rows) => lines([`,${letters(rows)}`, ...rows.map((row, y) => `${y + 1},${row}`)]),
  },
  "pandas file": {
    blank: "",
    write: (rows) => lines([`,${range(rows[0].length)}`, ...rows.map((row, y) => `${y},${row}`)]),
  },
  "pandas print": {
    blank: "NaN",
    spaced: true,
    write: (rows) =>
      lines([`   ${range(rows[0].length).join("  ")}`, ...rows.map((row, y) => `${y}  ${row.join("  ")}`)]),
  },
  "a label": { blank: "?", spaced: true, write: (rows) => `Q1. ${each(rows, (row) => row.join(" "))}` },
  "a label and a floor": {
    blank: " ",
    write: (rows) => `a) ${each(rows, bars)}|${"___|".repeat(rows[0].length)}\n`,
  },
  "labelled rows": { blank: "", write: (rows) => each(rows, (row, y) => `Row ${y + 1}: ${row.join(";")}`) },
  "quoted cells": { blank: "", write: (rows) => each(rows, (row) => `"${row.join('","')}"`) },
  "a box with rulers": {
    blank: " ",
    write: (rows) => lines([`   ${letters(rows).join("   ")}`, ...rows.map((row, y) => `${y + 1} ${bars(row)}`)]),
  },
  Python: { blank: "None", write: (rows) => `square = ${nested(rows, "[", "]", ", ", ",\n  ")}\n` },
  JSON: { blank: "null", write: (rows) => lines([nested(rows, "[", "]", ",", ",")]) },
  numpy: { blank: "nan", spaced: true, write: (rows) => lines([nested(rows, "[", "]", " ", "\n ")]) },
  "numpy's repr": { blank: "nan", write: (rows) => `array(${nested(rows, "[", "]", ", ", ",\n   ")}, dtype=object)\n` },
  C: { blank: "'?'", write: (rows) => `int a[9][9] = ${nested(rows, "{", "}", ", ", ", ")};\n` },
  MATLAB: { blank: "NaN", spaced: true, write: (rows) => `A = [${rows.map((row) => row.join(" ")).join("; ")}];\n` },
  "LaTeX array": {
    blank: "",
    write: (rows) =>
      `$$\\begin{array}{|c|c|c|}\\hline\n${each(rows, (row) => `${row.map(latex).join(" & ")} \\\\ \\hline`)}\\end{array}$$\n`,
  },
  "LaTeX matrix": {
    blank: "\\square",
    write: (rows) =>
      `\\[ M = \\begin{pmatrix}${rows.map((row) => row.map(latex).join("&")).join("\\\\")}\\end{pmatrix} \\]\n`,
  },
}).map(([name, notation]) => ({ name, ...notation, [fc.toStringMethod]: () => name }));

const cell = fc.oneof(
  { weight: 4, arbitrary: fc.constant(null) },
  { weight: 5, arbitrary: fc.integer({ min: -9, max: 99 }).filter((number) => number < 0 || number > 7) },
  fc.constantFrom("*", "0.25", "-2/3", "1 1/2"),
);

/** A square, a notation, and the square's cells as that notation writes them. */
export const writtenSquareArbitrary = fc
  .tuple(fc.integer({ min: 3, max: 6 }), fc.constantFrom(...NOTATIONS))
  .chain(([order, notation]) => {
    const row = fc.array(
      cell.filter((text) => !(notation.spaced && text === "1 1/2")),
      { minLength: order, maxLength: order },
    );
    return fc
      .array(row, { minLength: order, maxLength: order })
      .filter((grid) => grid.flat().filter((text) => text !== null).length > 2)
      .filter((grid) => notation.name !== "a margin" || grid.flat().includes(null))
      .map((grid) => ({
        grid,
        notation,
        cells: grid.map((cells) => cells.map((text) => String(text ?? notation.blank))),
      }));
  });
