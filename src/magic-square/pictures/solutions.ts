import type { Budget } from "../../common/budget.js";
import { drawSheet, reservePicture, type Tile } from "../../common/drawing/svg.js";
import { indices, toRows } from "../../common/grid.js";
import { MAX_PICTURE_CELLS } from "../../common/limits.js";
import type { Notes } from "../../common/notes.js";
import { NO_SOLUTION, plural, TIMED_OUT } from "../../common/words.js";
import type { Answer } from "../../requests/operation.js";
import type { Exact } from "../model/exact.js";
import { spell } from "../model/notation.js";
import { type Puzzle, readPuzzle } from "../model/puzzle.js";
import { sumOf } from "../model/sums.js";
import type { SolveRequest } from "../schemas/solve.js";
import { findSolutions, requireOptionsFit } from "../solve.js";

export const CLUE: Tile = { fill: "#e2e2e2", bold: true };
export const FILLED: Tile = { ink: "#1546a0" };
const ASKED: Tile = { fill: "#ffe680", ink: "#1546a0", bold: true, emblem: "ring" };
export const AT_FAULT = "#f9c6c1";

/** The solutions side by side; or the puzzle, with the cells that make it unsolvable in red. */
export function pictureOfSolutions(request: SolveRequest, budget: Budget, notes: Notes): Answer {
  const puzzle = readPuzzle(request, budget);
  requireOptionsFit(request, puzzle);
  const { order, clues } = puzzle;
  reservePicture(clues.length, budget);
  // One solution past the limit is enough to refuse the picture.
  const wanted = Math.min(request.maxSolutions ?? 1, Math.floor(MAX_PICTURE_CELLS / clues.length) + 1);
  const { status, squares, reason } = findSolutions(puzzle, wanted, budget, notes);
  reservePicture(squares.length * clues.length, budget);

  const verdict = (status === "timeout" ? TIMED_OUT : NO_SOLUTION).trim();
  const panels = squares.map((square, index) => {
    const sum = spell(sumOf(square, indices(order)), puzzle.notation);
    return { caption: squares.length > 1 ? `${index + 1}: sum ${sum}` : `Sum ${sum}`, tiles: tilesOf(square, puzzle) };
  });
  if (squares.length === 0) panels.push({ caption: verdict, tiles: tilesOf(clues, puzzle) });
  for (const { row, column } of reason?.cells ?? []) panels[0].tiles[row][column].fill = AT_FAULT;
  const title = `Magic square of order ${order}: ${squares.length > 0 ? plural(squares.length, "solution") : verdict}`;
  const body = drawSheet(title, [{ notes: reason ? [reason.detail] : [], panels, cellSize: cellSizeFor(order) }]);
  return { body, outcome: status };
}

export function cellSizeFor(order: number): number {
  return order > 12 ? 36 : 48;
}

function tilesOf(cells: (Exact | null)[], { order, clues, asked, names, notation }: Puzzle): Tile[][] {
  const isAsked = new Set(asked);
  const tiles = cells.map((value, cell) => ({
    ...(clues[cell] !== null ? CLUE : isAsked.has(cell) ? ASKED : FILLED),
    label: value !== null ? spell(value, notation) : isAsked.has(cell) ? (names.get(cell) ?? "*") : "",
  }));
  return toRows(tiles, order);
}
