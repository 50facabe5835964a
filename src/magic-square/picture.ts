import { Budget } from "../common/budget.js";
import { toRows } from "../common/grid.js";
import { drawSheet, type Panel, requirePictureFits, type Tile } from "../common/svg.js";
import { plural } from "../common/words.js";
import { type Exact, spell } from "./exact.js";
import { type Puzzle, readPuzzle } from "./puzzle.js";
import type { SolveReply, SolveRequest } from "./schemas.js";

export const CLUE: Tile = { fill: "#e2e2e2", bold: true };
export const FILLED: Tile = { ink: "#1546a0" };
const ASKED: Tile = { fill: "#ffe680", ink: "#1546a0", bold: true, emblem: "ring" };
const AT_FAULT = "#f9c6c1";

export function drawSolutions(reply: SolveReply, request: SolveRequest): string {
  const { order, solutions } = reply;
  requirePictureFits(Math.max(1, solutions.length) * order * order);
  const puzzle = readPuzzle(request, new Budget());
  // The text has each number exactly, where the JSON has only the nearest.
  const exactly = request.print === "answer" ? [] : reply.text.split(/\s+/);
  const magicSum = (square: number[][], index: number) =>
    (index === 0 ? reply.magicSum : null) ?? Number(square[0].reduce((a, b) => a + b).toPrecision(15));
  const panels = solutions.map((square, index): Panel => {
    const labels = square.flat().map((value, cell) => exactly[index * order * order + cell] ?? labelOf(value));
    const caption = `${solutions.length > 1 ? `${index + 1}: sum` : "Sum"} ${labelOf(magicSum(square, index))}`;
    return {
      caption,
      tiles: toRows(
        labels.map((label, cell) => ({ ...looksOf(cell, puzzle), label })),
        order,
      ),
    };
  });
  const notes = reply.reason ? [reply.reason.detail] : [];
  const title = `Magic square of order ${order}: ${solutions.length > 0 ? plural(solutions.length, "solution") : reply.text.trim()}`;
  return drawSheet(title, [
    { notes, panels: solutions.length > 0 ? panels : [unsolvedPanel(reply, puzzle)], cellSize: order > 12 ? 36 : 48 },
  ]);
}

/** A JSON number that is no short decimal stands for a fraction, and is shown as the approximation that it is. */
function labelOf(value: number): string {
  return Number(value.toPrecision(14)) === value || Number.isSafeInteger(value)
    ? String(value)
    : `≈${value.toPrecision(4)}`;
}

function looksOf(cell: number, { clues, asked }: Puzzle): Tile {
  return clues[cell] !== null ? CLUE : asked.includes(cell) ? ASKED : FILLED;
}

function unsolvedPanel({ order, reason, text }: SolveReply, puzzle: Puzzle): Panel {
  const clueLabel = (clue: Exact | null, cell: number) =>
    clue !== null ? spell(clue) : puzzle.asked.includes(cell) ? "*" : "";
  const tiles = toRows(
    puzzle.clues.map((clue, cell) => ({ ...looksOf(cell, puzzle), label: clueLabel(clue, cell) })),
    order,
  );
  for (const { row, column } of reason?.cells ?? []) tiles[row][column].fill = AT_FAULT;
  return { caption: text.trim(), tiles };
}
