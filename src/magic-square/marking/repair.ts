// Changing one cell spoils just its row and its column; exchanging two spoils two rows or none, and two columns or
// none. So the rows and columns that are off say where to look, and only a few repairs need trying.

import { indices } from "../../common/grid.js";
import { compare, type Exact } from "../model/exact.js";
import { type Attempt, clueFaults, hasLinesAt, numberFaults } from "./faults.js";
import type { Totals } from "./totals.js";

export type Repair = { cell: number; value: Exact }[];

/** One change, or else one exchange, after which a full square has no fault. `fixed` is the target, if it is given. */
export function findRepair(attempt: Attempt, totals: Totals, fixed: bigint | undefined): Repair {
  if (!hasLinesAt(attempt.order, attempt.kind)) return [];
  return findChange(attempt, totals, fixed) ?? findExchange(attempt, totals, fixed) ?? [];
}

/** Every kind lists its rows first, and then its columns. */
function linesOff({ implied }: Totals, order: number, target: bigint): { rows: number[]; columns: number[] } {
  const offFrom = (first: number) => indices(order).filter((index) => implied[first + index] !== target);
  return { rows: offFrom(0), columns: offFrom(order) };
}

function findChange(attempt: Attempt, totals: Totals, fixed: bigint | undefined): Repair | undefined {
  const { order, cells } = attempt;
  // One of the first two rows is untouched, so it has the true sum, whichever sum most lines make.
  for (const target of fixed === undefined ? totals.implied.slice(0, 2) : [fixed]) {
    const { rows, columns } = linesOff(totals, order, target ?? 0n);
    if (target === null || rows.length !== 1 || columns.length !== 1) continue;
    const cell = rows[0] * order + columns[0];
    const shift = (target - (totals.implied[rows[0]] ?? 0n)) / totals.weightOf(order);
    if (!linesTest(totals, target, [cell])([[cell, shift]])) continue;
    const value = totals.fromWhole((totals.wholes[cell] ?? 0n) + shift);
    const mended = { ...attempt, cells: cells.with(cell, value) };
    if (numberFaults(mended).length + clueFaults(mended).length === 0) return [{ cell, value }];
  }
  return undefined;
}

function findExchange(attempt: Attempt, totals: Totals, fixed: bigint | undefined): Repair | undefined {
  const { order, cells, clues } = attempt;
  // An exchange keeps the total of all the cells, and with it the magic sum.
  const total = totals.implied.slice(0, order).reduce<bigint>((sum, row) => sum + (row ?? 0n), 0n);
  const target = total / BigInt(order);
  if (total % BigInt(order) !== 0n || target !== (fixed ?? target) || numberFaults(attempt).length > 0)
    return undefined;
  const pairs = pairsAcross(linesOff(totals, order, target), order);
  if (pairs.length === 0) return undefined;

  const changedClues = clueFaults(attempt).map((fault) => fault.cells[0]);
  const addsUp = linesTest(totals, target, pairs.flat());
  for (const [first, second] of pairs) {
    const shift = (totals.wholes[second] ?? 0n) - (totals.wholes[first] ?? 0n);
    const repair = [
      { cell: first, value: cells[second] ?? 0 },
      { cell: second, value: cells[first] ?? 0 },
    ];
    const keepsClues = repair.every(({ cell, value }) => compare(clues?.[cell] ?? value, value) === 0);
    const mendsClues = changedClues.every((cell) => cell === first || cell === second);
    if (
      keepsClues &&
      mendsClues &&
      addsUp([
        [first, shift],
        [second, -shift],
      ])
    )
      return repair;
  }
  return undefined;
}

/** The pairs of cells whose exchange would spoil just these rows and columns, each in reading order. */
function pairsAcross({ rows, columns }: { rows: number[]; columns: number[] }, order: number): number[][] {
  const isPair = (lines: number[]) => lines.length === 2;
  if (![rows, columns].every((lines) => isPair(lines) || lines.length === 0) || !(isPair(rows) || isPair(columns)))
    return [];
  const anywhere = indices(order).map((line) => [line, line]);
  const rowPairs = isPair(rows) ? [rows] : anywhere;
  const columnPairs = !isPair(columns) ? anywhere : isPair(rows) ? [columns, columns.toReversed()] : [columns];
  return rowPairs.flatMap(([top, bottom]) =>
    columnPairs.map(([upper, lower]) => [top * order + upper, bottom * order + lower]),
  );
}

/** Gives a quick test of whether shifting some of `cells` would put every line right. */
function linesTest(
  totals: Totals,
  target: bigint,
  cells: number[],
): (shifts: [cell: number, shift: bigint][]) => boolean {
  const { lines, implied } = totals;
  const linesAt = new Map(cells.map((cell): [number, number[]] => [cell, []]));
  for (const [index, line] of lines.entries()) for (const cell of line.cells) linesAt.get(cell)?.push(index);
  const off = indices(lines.length).filter((line) => implied[line] !== target);
  return (shifts) => {
    const after = new Map<number, bigint>();
    for (const [cell, shift] of shifts) {
      for (const line of linesAt.get(cell) ?? []) {
        after.set(line, (after.get(line) ?? implied[line] ?? 0n) + shift * totals.weightOf(lines[line].cells.length));
      }
    }
    return off.every((line) => after.has(line)) && [...after.values()].every((amount) => amount === target);
  };
}
