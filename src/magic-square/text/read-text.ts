import { Notes } from "../../common/notes.js";
import { errorAt } from "../../common/table/cells.js";
import { skipRepeat } from "../../common/table/tables.js";
import type { TextLine } from "../../common/text.js";
import { plural, shorten } from "../../common/words.js";
import { isBlank, type WrittenCell } from "../model/blanks.js";
import { MAX_ORDER } from "../model/limits.js";
import { readCells } from "./cells.js";
import { findSquares, orderAbove } from "./find-squares.js";

/** The largest square, with pages of words and the spare rows that a spreadsheet leaves. */
const MOST_LINES = 20 * MAX_ORDER;

/** Reads a square as people write one, if the text has any. The `words` are all that is no part of a grid. */
export function readSquareText(text: string, notes = new Notes()): { grid?: WrittenCell[][]; words: TextLine[] } {
  const { squares, words: lines } = findSquares(text, MOST_LINES, false, notes);
  const words: TextLine[] = lines.map(({ text, line }) => ({ text, line }));
  if (squares.length === 0) return { words };

  const grids = squares.map(({ rows }) => readCells(rows));
  const holding = (test: (cell: WrittenCell) => boolean) => grids.find((grid) => grid.some((row) => row.some(test)));
  const grid = holding(isBlank) ?? holding(isOpen) ?? grids[0];
  const puzzle = squares[grids.indexOf(grid)];
  const [first] = puzzle.lines;
  for (const [index, { lines }] of squares.entries()) {
    if (lines !== puzzle.lines) skipRepeat(lines[0], first, agrees(grid, grids[index]), "square", notes);
  }

  const order = orderAbove(puzzle);
  const detail = `This line gives the order as ${shorten(order ?? "")}, but the rows have ${plural(grid.length, "cell")}.`;
  if (first.above && order && Number(order) !== grid.length) throw errorAt(first.above, detail);
  const others = words.filter(({ line }) => !order || line !== first.above?.line);
  if (first.label) others.push({ text: first.label, line: first.line, isLabel: true });
  return { grid, words: others.sort((a, b) => a.line - b.line) };
}

/** A program writes a blank as 0. */
function isOpen(cell: WrittenCell): boolean {
  return cell === 0 || isBlank(cell);
}

/** Whether `other` repeats the puzzle or completes it. */
function agrees(puzzle: WrittenCell[][], other: WrittenCell[][]): boolean {
  const [clues, cells] = [puzzle.flat(), other.flat()];
  const isComplete = !cells.some(isBlank) && cells.indexOf(0) === cells.lastIndexOf(0);
  const fits = (clue: WrittenCell, index: number) =>
    clue === cells[index] || (isOpen(clue) && (isComplete || isOpen(cells[index])));
  return clues.length === cells.length && clues.every(fits);
}
