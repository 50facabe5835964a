import { memberError } from "./input-error.js";

export interface Cell {
  row: number;
  column: number;
}

/** Gives the cell at `index` in reading order. */
export function cellAt(index: number, width: number): Cell {
  return { row: Math.floor(index / width), column: index % width };
}

/** Names a cell for people, who count from 1. */
export function nameCell(index: number, width: number): string {
  const { row, column } = cellAt(index, width);
  return `row ${row + 1}, column ${column + 1}`;
}

/** Lists the numbers from 0 to `count` − 1. */
export function indices(count: number): number[] {
  const list = new Array<number>(count);
  for (let index = 0; index < count; index++) list[index] = index;
  return list;
}

/** The last row may be short. */
export function toRows<Item>(cells: readonly Item[], width: number): Item[][] {
  return indices(Math.ceil(cells.length / width)).map((row) => cells.slice(row * width, (row + 1) * width));
}

export function emptyGrid(order: number): null[][] {
  return toRows(new Array<null>(order * order).fill(null), order);
}

/** Puts a line break after every row, the last one too. */
export function printRows(rows: readonly string[]): string {
  return `${rows.join("\n")}\n`;
}

/** Gives the index of the cell that a request names as `member`. One that is off the board is refused. */
export function indexOfCell({ row, column }: Cell, member: string, height: number, width: number): number {
  if (row < height && column < width) return row * width + column;
  const detail = `Expected a row from 0 to ${height - 1} and a column from 0 to ${width - 1}, got ${row} and ${column}.`;
  throw memberError([member], detail);
}

/** Gives cells as a reply lists them: in reading order, each with its row and column. */
export function placesOf(cells: Iterable<number>, width: number): Cell[] {
  return [...cells].sort((a, b) => a - b).map((cell) => cellAt(cell, width));
}
