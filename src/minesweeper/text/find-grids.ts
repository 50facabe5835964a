// Tells the rows of positions and maps from the words and the rulers around them.

import type { Notes } from "../../common/notes.js";
import { runsOf, split } from "../../common/table/cells.js";
import { type Ruled, readingsWithRulers, rulerIn, withoutBorders } from "../../common/table/edges.js";
import { isEmpty, type Row, readRows, textsOf } from "../../common/table/rows.js";
import { hasWords, tablesIn } from "../../common/table/tables.js";
import type { Alphabet } from "../model/board.js";
import { MAX_SIDE } from "../model/limits.js";
import { marksOf } from "./marks.js";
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
  const grids = tablesIn(lines, mayBeWords).flatMap((rows) => [...runsOf(rows, (row) => row.followsGap)]);
  return { grids, sizes, words: lines.filter((line) => line.cells.length === 0 && !sizes.has(line)) };
}

/** `1. 1.` is no label and a row, and a tab may only indent. */
function isMisread({ text, separator, label }: Row): boolean {
  const hasFalseLabel = label !== "" && !/[^\P{L}FfH]|^\(?\w+[:)]?$|^[>•`]/u.test(label);
  return hasFalseLabel || (separator === "\t" && /^\s*\S{2,}\s*$/.test(text) && !hasWords(text));
}

/** A label may name a number, a date or the like, where it would otherwise stand before a row. */
function isProse(line: Row): boolean {
  const { label, cells, strangers, above, below } = line;
  const rest = textsOf(line).join(" ");
  if (strangers.length === 0) return /\p{L} ?[:=][\d ]*$/u.test(label + rest);
  // One word alone is more likely a row in other marks.
  if (rulerIn(line) || (!above && !below && !label && cells.length < 2)) return false;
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

/** The rows of a table without its borders, its rulers and Markdown's empty heading. */
export function insideOf(table: Row[], kind: Alphabet, notes: Notes): Row[] {
  const [top, second] = table;
  // A list of strings has a row in each.
  if (top.matrix && !second && top.cells.every(({ text }) => text.length > 1)) {
    return top.cells.map((cell) => ({ ...top, cells: [cell] }));
  }
  const rows = withoutBorders(second && top.isHeading && isEmpty(top) ? table.slice(1) : table);
  for (const reading of readingsWithRulers(rows)) {
    if (!areRulers(reading, kind)) continue;
    notes.add(`The rulers along the edges of the table at line ${top.line} were skipped.`);
    return reading.rows;
  }
  return rows;
}

/** A position's own digits may count too, so a ruler is taken off only where it cannot be a row or a column. */
function areRulers({ rows, ruler, across, down }: Ruled, { stranger }: Alphabet): boolean {
  if (ruler && marksOf(rows[0]).marks.length !== across.length) return false;
  // Four digits that count end in a 3 or more, which is too much for a corner.
  if ([across, down].some((marks) => marks.length > 3 || stranger.test(marks.join("")))) return true;
  if (!ruler) return rows.every(({ cells }) => cells.length === 1 && cells[0].text.length > 1);
  if (down.length > 0) return across.length > 2 || /[.?#H]/.test(rows[0].text);
  return Boolean((ruler.isHeading && across.length > 2) || (rows[0].label && rows.at(1)?.label));
}
