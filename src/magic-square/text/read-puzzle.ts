// A text as a request: its grid, and the conditions that its words state.

import { emptyGrid } from "../../common/grid.js";
import { textError } from "../../common/input-error.js";
import type { Notes } from "../../common/notes.js";
import { noteSkipped, type TextLine } from "../../common/text.js";
import type { WrittenCell } from "../model/blanks.js";
import { MAX_ORDER } from "../model/limits.js";
import { readClassText } from "./read-class.js";
import { readSquareText } from "./read-text.js";
import { GAP } from "./sentences.js";
import { refuseUnread } from "./unread.js";
import { type Options, readWords } from "./wording.js";

type Grid = WrittenCell[][];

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

/** The squares to mark, with the conditions that stand above the first. A condition is nobody's name. */
export function readAnswersText<Given extends Options>(text: string, options: Given, notes: Notes) {
  const { squares, names, words, skipped } = readClassText(text, notes);
  const { stated, isSkipped } = readWords(words, squares[0], options, notes);
  noteSkipped(skipped.filter(isSkipped), notes);
  const isCondition = words.some((line) => !isSkipped(line) && line.text.includes(names[0] ?? ""));
  const pupils = names.map((name) => (isCondition && name === names[0] ? null : name));
  return { ...options, ...stated, squares, names: pupils };
}

/** Cells inside a sentence may be the grid. */
function gridAndWords(text: string, notes: Notes): { grid?: Grid; words: TextLine[] } {
  const { grid, words } = readSquareText(text, notes);
  if (grid) return { grid: withPlaceholdersBlank(grid, notes), words };
  for (const [index, { text, line }] of words.entries()) {
    const run = CELLS_IN_SENTENCE.exec(text.slice(0, 2000))?.[0] ?? "";
    if (!/[?_]/.test(run)) continue;
    // The empty lines keep the number of the line in a refusal.
    const read = readSquareText("\n".repeat(line - 1) + run);
    return { grid: read.grid, words: words.with(index, { text: text.replace(run, GAP), line }) };
  }
  return { words };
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
