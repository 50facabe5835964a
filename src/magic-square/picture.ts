import { Budget } from "../common/budget.js";
import { toRows } from "../common/grid.js";
import { drawSheet, type Panel, requirePictureFits, type Tile } from "../common/svg.js";
import { capitalize, plural } from "../common/words.js";
import { type Exact, spell, toNearest } from "./exact.js";
import type { Kind } from "./lines.js";
import { knownSum, type Puzzle, readPuzzle } from "./puzzle.js";
import type { GenerateReply, GenerateRequest, SolveReply, SolveRequest } from "./schemas.js";

const CLUE: Tile = { fill: "#e2e2e2", bold: true };
const FILLED: Tile = { ink: "#1546a0" };
const ASKED: Tile = { fill: "#ffe680", ink: "#1546a0", bold: true, emblem: "ring" };
const AT_FAULT = "#f9c6c1";

const LINES_IN_WORDS: Record<Kind, string> = {
  magic: "Every row, every column and both diagonals must add up to",
  "semi-magic": "Every row and every column must add up to",
  pandiagonal: "Every row, column and diagonal, broken diagonals too, must add up to",
  associative: "Cells opposite through the centre all have one sum. Rows, columns and both diagonals must add up to",
};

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

/** The puzzles for the pupils, and below a cut line the answer key for the teacher. */
export function drawWorksheet({ puzzles, seed, text }: GenerateReply, request: GenerateRequest): string {
  const { order, kind = "magic", difficulty = "easy" } = request;
  requirePictureFits(2 * puzzles.length * order * order);
  const title = `${capitalize(kind === "magic" || kind === "semi-magic" ? kind : `${kind} magic`)} squares (${difficulty})`;
  if (puzzles.length === 0)
    return drawSheet(title, [{ heading: title, notes: [text.trim()], panels: [], cellSize: 0 }]);

  const empty = readPuzzle(
    { grid: puzzles[0].grid.map((row) => row.map(() => null)), numbers: request.numbers },
    new Budget(),
  );
  const list = empty.numbers.model === "list" ? empty.numbers.list : [];
  // A teacher who wrote 3/2 does not want 1.5 among the thirds.
  const written = request.numbers?.map(String) ?? [];
  const spellings = new Map(list.map((number, index) => [toNearest(number), written[index]]));
  const panels = (showsAnswers: boolean) =>
    puzzles.map(({ grid, solution }, index) => ({
      caption: `${index + 1}.`,
      tiles: solution.map((row, y) =>
        row.map((value, x): Tile => {
          const label = spellings.get(value) ?? String(value);
          return grid[y][x] !== null ? { ...CLUE, label } : showsAnswers ? { ...FILLED, label } : {};
        }),
      ),
    }));
  const numbers =
    list.length > 0
      ? `these numbers, each as often as it is listed: ${written.join(", ")}`
      : `each number from 1 to ${order * order} once`;
  const notes = [
    "Name: ______________________________",
    `Use ${numbers}.`,
    `${LINES_IN_WORDS[kind]} ${spell(knownSum(empty) ?? 0)}.`,
  ];
  return drawSheet(title, [
    { heading: title, notes, panels: panels(false), cellSize: order <= 4 ? 50 : order <= 6 ? 48 : 39 },
    { heading: `Answer key (seed ${seed})`, panels: panels(true), cellSize: order === 4 ? 21 : 24 },
  ]);
}
