// Tells the rows of positions and maps from the words around them.

import { split } from "../../common/table/cells.js";
import { rulerIn } from "../../common/table/edges.js";
import { type Row, readRows, runsOf, textsOf } from "../../common/table/rows.js";
import { hasWords, tablesIn } from "../../common/table/tables.js";
import { MAX_SIDE } from "../model/limits.js";
import { statementsIn } from "./mine-count.js";

/** A grid is a run of rows, and a gap, words, a label or a size start another. `marks` are those of its cells. */
export function findGrids(text: string, marks: string, sizeLine: RegExp, mostLines: number) {
  const cell = new RegExp(`^(?:[${marks}]*|\\d+|None|null)$`);
  const lines = readRows(text, (text) => cell.test(text), mostLines);
  const sizes = new Set(lines.filter((line) => sizeLine.test(line.text)));
  for (const line of lines) {
    if (isMisread(line)) Object.assign(line, { cells: split(line, " "), separator: " ", label: "" });
    if (sizes.has(line) || statementsIn(line).length > 0) line.cells = [];
  }
  const other = new RegExp(`[^${marks}]`, "g");
  const mayBeWords = (line: Row) => isProse(line) && !hasMarksOfRow(line, other);
  const grids = tablesIn(lines, mayBeWords).flatMap((rows) => runsOf(rows, (row) => row.followsGap));
  return { grids, sizes, words: lines.filter((line) => line.cells.length === 0 && !sizes.has(line)) };
}

/** `1. 1.` is no label and a row, and a tab may only indent. */
function isMisread({ text, separator, label }: Row): boolean {
  const hasFalseLabel = label !== "" && !/[^\P{L}FfH]|^\(?\w+[:)]?$/u.test(label);
  return hasFalseLabel || (separator === "\t" && /^\s*\S{2,}\s*$/.test(text) && !hasWords(text));
}

/** A label may name a number, a date or the like, where it would otherwise stand before a row. */
function isProse(line: Row): boolean {
  const { label, cells, strangers, above, below } = line;
  const rest = textsOf(line).join(" ");
  if (strangers.length === 0) return /\p{L} ?[:=][\d ]*$/u.test(label + rest);
  // One word alone is more likely a row in other marks.
  if (rulerIn(line) || !(above || below || label || cells.length > 1)) return false;
  return hasWords(rest) || /\w *[:=)]/.test(rest) || (/[:=]/.test(label) && !/[.?#*]/.test(rest));
}

/** Whether a line has all but one of the marks of a row beside it, and a slip of the finger or a short word. */
function hasMarksOfRow(line: Row, other: RegExp): boolean {
  const written = (row: Row) => (row.label + textsOf(row).join("")).slice(0, 2 * MAX_SIDE);
  const sound = written(line).replace(other, "").length;
  const isMatched = (row?: Row) =>
    row?.separator.trim() === line.separator.trim() &&
    !isProse(row) &&
    sound >= Math.max(1, written(row).replace(other, "").length - 1);
  return line.strangers.length > 0 && written(line).length - sound < 6 && [line.above, line.below].some(isMatched);
}
