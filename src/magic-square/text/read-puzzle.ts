// A text as a request: its grid, and the conditions that its words state.

import { emptyGrid } from "../../common/grid.js";
import { textError } from "../../common/input-error.js";
import { Notes } from "../../common/notes.js";
import { errorAt } from "../../common/table/cells.js";
import { skipRepeat } from "../../common/table/tables.js";
import { noteSkipped, type TextLine } from "../../common/text.js";
import { plural, shorten } from "../../common/words.js";
import { isBlank, type WrittenCell } from "../model/blanks.js";
import { MAX_ORDER } from "../model/limits.js";
import { readCells } from "./cells.js";
import { findSquares, orderAbove } from "./find-squares.js";
import { GAP } from "./sentences.js";
import { refuseUnread } from "./unread.js";
import { type Options, readWords } from "./wording.js";

type Grid = WrittenCell[][];

/** The largest square, with pages of words and the spare rows that a spreadsheet leaves. */
const MOST_LINES = 20 * MAX_ORDER;
/** French sets a question mark apart too, but after a word and at the end of a sentence. */
const BLANK_APART = /(?<!\S)(?:[?□☐](?=,|\s+[^\s\p{Lu}])|(?<!\p{L} )[?□☐](?!\S))/gu;
const CELLS_IN_SENTENCE = /(?<!\S)(?:(?:-?\d+|[?_*]),? ){8,}(?:-?\d+|[?_*])/;

export function readPuzzleText<Given extends Options>(text: string, options: Given, notes: Notes) {
  const { grid, words } = gridAndWords(text, notes);
  if (grid && words.length === 0) return { ...options, grid };

  const { stated, order, unread, isSkipped } = readWords(words, grid, options, notes);
  if (order === undefined || order < 1 || order > MAX_ORDER) {
    const detail = `Expected the rows of a square, or its numbers, or an order such as 3 x 3, up to ${MAX_ORDER}.`;
    throw textError(words.at(-1)?.line ?? 1, 1, detail);
  }
  noteSkipped(words.filter(isSkipped), notes);
  const request = { ...options, ...stated, grid: grid ?? emptyGrid(order) };
  refuseUnread(request, unread, notes);
  return request;
}

/** Cells inside a sentence may be the grid. */
function gridAndWords(sent: string, notes: Notes): { grid?: Grid; words: TextLine[] } {
  const { grid, words } = readSquareText(sent, notes);
  if (grid) return { grid: withPlaceholdersBlank(grid, notes), words };
  const runs = words.map(({ text }) => CELLS_IN_SENTENCE.exec(text.slice(0, 2000))?.[0] ?? "");
  const index = runs.findIndex((run) => /[?_]/.test(run));
  if (index < 0) {
    // Words alone describe an empty square, so blanks among them belong to a puzzle whose clues would be lost.
    const third = words
      .flatMap(
        ({ text, line }) =>
          text
            .slice(0, 2000)
            .match(BLANK_APART)
            ?.map(() => line) ?? [],
      )
      .at(2);
    if (third) throw textError(third, 1, "These blanks are in no square; write each row on a line of its own.");
    return { words };
  }
  const { text, line } = words[index];
  // The empty lines keep the number of the line in a refusal.
  const read = readSquareText("\n".repeat(line - 1) + runs[index]);
  return { grid: read.grid, words: words.with(index, { text: text.replace(runs[index], GAP), line }) };
}

/** Reads a square as people write one, if the text has any. The `words` are all that is no part of a grid. */
export function readSquareText(text: string, notes = new Notes()): { grid?: Grid; words: TextLine[] } {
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
function agrees(puzzle: Grid, other: Grid): boolean {
  const [clues, cells] = [puzzle.flat(), other.flat()];
  const isComplete = !cells.some(isBlank) && cells.indexOf(0) === cells.lastIndexOf(0);
  const fits = (clue: WrittenCell, index: number) =>
    clue === cells[index] || (isOpen(clue) && (isComplete || isOpen(cells[index])));
  return clues.length === cells.length && clues.every(fits);
}

/** Programs also write a blank as −1. It is one if it comes again in a full grid that is otherwise positive. */
function withPlaceholdersBlank(grid: Grid, notes: Notes): Grid {
  const odd = grid.flatMap((row) => row.filter((cell) => typeof cell !== "number" || cell <= 0));
  if (odd.length < 2 || odd.length === grid.length ** 2 || odd.some((cell) => cell !== -1)) return grid;
  const totals = grid.map((row) => row.reduce<number>((total, cell) => total + Number(cell), 0));
  if (new Set(totals).size === 1) return grid;
  notes.add("Each -1 was read as a blank.");
  return grid.map((row) => row.map((cell) => (cell === -1 ? null : cell)));
}
