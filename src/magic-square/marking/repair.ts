// Changing one cell spoils just its row and its column; exchanging two spoils two rows or none, and two columns or
// none. So the rows and columns that are off say where to look, and only a few repairs need trying.

import { indices } from "../../common/grid.js";
import { compare, type Exact } from "../model/exact.js";
import type { Attempt } from "./attempts.js";
import { changedClues, numberFaults } from "./faults.js";
import { hasLinesAt, type Totals } from "./totals.js";

/** A cell gets a new value, and its `Totals.wholeAt` moves by `shift`. */
export type Repair = { cell: number; value: Exact; shift: bigint }[];

/** Finds one change, or else one exchange, after which a full square has no fault. */
export function findRepair(attempt: Attempt, totals: Totals): Repair {
  const { order, kind, cells, sum } = attempt;
  if (!hasLinesAt(order, kind)) return [];
  // A change leaves one of the first two rows as it was, and an exchange keeps the mean of the rows.
  const rows = totals.implied.slice(0, order).map((row) => row ?? 0n);
  const mean = rows.reduce((a, b) => a + b) / BigInt(order);
  for (const target of new Set(sum === undefined ? [...rows.slice(0, 2), mean] : [totals.target ?? 0n])) {
    const candidates = candidatesFor(target, attempt, totals);
    // Exchanges all leave the same numbers in the square, so the first that fits speaks for the others.
    const repair = candidates.length > 0 && candidates.find(testFor(candidates, target, attempt, totals));
    if (!repair) continue;
    const mended = repair.reduce((square, { cell, value }) => square.with(cell, value), cells);
    if (numberFaults({ ...attempt, cells: mended }).next().done) return repair;
  }
  return [];
}

/** Lists the repairs that touch just the rows and columns that are off. Every kind has those first among its lines. */
function candidatesFor(target: bigint, { order, cells }: Attempt, totals: Totals): Repair[] {
  const { implied, wholeAt } = totals;
  const [rows, columns] = [0, order].map((first) => indices(order).filter((line) => implied[first + line] !== target));
  if (rows.length === 1 && columns.length === 1) {
    const [cell, weight] = [rows[0] * order + columns[0], totals.weightOf(order)];
    const shift = (target - (implied[rows[0]] ?? 0n)) / weight;
    return [[{ cell, shift, value: totals.sumOf(((wholeAt(cell) ?? 0n) + shift) * weight) }]];
  }
  if (!["2,2", "2,0", "0,2"].includes(`${rows.length},${columns.length}`)) return [];
  const anywhere = indices(order).map((line) => [line, line]);
  const columnPairs = columns.length === 0 ? anywhere : rows.length === 0 ? [columns] : [columns, columns.toReversed()];
  const move = (from: number, cell: number) => ({
    cell,
    value: cells[from] ?? 0,
    shift: (wholeAt(from) ?? 0n) - (wholeAt(cell) ?? 0n),
  });
  return (rows.length === 0 ? anywhere : [rows]).flatMap(([top, bottom]) =>
    columnPairs.map(([upper, lower]) => {
      const [first, second] = [top * order + upper, bottom * order + lower];
      return [move(second, first), move(first, second)];
    }),
  );
}

/** Gives a quick test of whether one of the candidates puts every line and every clue right. */
function testFor(candidates: Repair[], target: bigint, attempt: Attempt, totals: Totals): (repair: Repair) => boolean {
  const { lines, implied } = totals;
  const linesAt = new Map(candidates.flat().map(({ cell }): [number, number[]] => [cell, []]));
  for (const [index, line] of lines.entries()) for (const cell of line.cells) linesAt.get(cell)?.push(index);
  const linesOff = totals.linesOff(target);
  const cluesOff = changedClues(attempt);
  return (repair) => {
    const after = new Map<number, bigint>();
    for (const { cell, value, shift } of repair) {
      if (compare(attempt.clues[cell] ?? value, value) !== 0) return false;
      for (const line of linesAt.get(cell) ?? []) {
        after.set(line, (after.get(line) ?? implied[line] ?? 0n) + shift * totals.weightOf(lines[line].cells.length));
      }
    }
    const addsUp = linesOff.every((line) => after.has(line)) && [...after.values()].every((made) => made === target);
    return addsUp && cluesOff.every((clue) => repair.some(({ cell }) => cell === clue));
  };
}
