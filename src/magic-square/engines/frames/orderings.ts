// One frame stands for many squares. Its two pairs of mirrored rows may be ordered and flipped at will, the
// diagonals exchanged, and the whole transposed: 8 × 2 × 2 = 32 ways, which is one word of bits. A clue keeps the
// ways that bring its number to its cell, so any clues cost just an AND each.

import { cellAt, indices } from "../../../common/grid.js";
import { lowestBit } from "../bits.js";
import { frame, ORDER, SIZE } from "./series.js";

export const ALL_WAYS = -1;
export const UNTRANSPOSED_WAYS = 0xffff;

const LAST = ORDER - 1;
const MIDDLE = ORDER >> 1;

/** Each way, as the cell to which it takes each cell. */
const WAYS = listWays();

/** Orders the frame in hand, whichever that is. Its complement has the k-th highest number in place of the k-th lowest. */
export class Orderings {
  private readonly clues: { number: number; diagonals: number; isInLineWithCentre: boolean; waysFrom: number[] }[];
  private readonly rowSlots = new Int32Array(ORDER);
  private readonly columnSlots = new Int32Array(ORDER);

  /** `numberAt` has each clue's number, counted from the lowest, which is 0; and −1 for a blank. */
  constructor(numberAt: number[]) {
    this.clues = numberAt.flatMap((number, cell) => {
      if (number < 0) return [];
      const { row, column } = cellAt(cell, ORDER);
      const waysFrom = indices(SIZE).map((from) =>
        WAYS.reduce((set, way, bit) => set | (way[from] === cell ? 1 << bit : 0), 0),
      );
      const diagonals = Number(row === column) + Number(row + column === LAST);
      return { number, diagonals, isInLineWithCentre: row === MIDDLE || column === MIDDLE, waysFrom };
    });
  }

  /** The ways that keep every clue. */
  fitting(isComplement: boolean): number {
    const { clues } = this;
    if (clues.length === 0) return ALL_WAYS;
    if (!this.mayFit(isComplement)) return 0;
    this.findSlots();
    let ways = ALL_WAYS;
    for (let clue = 0; clue < clues.length && ways !== 0; clue++)
      ways &= clues[clue].waysFrom[this.cellOf(clues[clue].number, isComplement)];
    return ways;
  }

  /** The squares of these ways, with `values` as the numbers. */
  *squares(ways: number, isComplement: boolean, values: number[]): Generator<number[]> {
    this.findSlots();
    for (let rest = ways; rest !== 0; rest &= (rest - 1) | 0) {
      const square = new Array<number>(SIZE);
      for (const [number, value] of values.entries())
        square[WAYS[lowestBit(rest)][this.cellOf(number, isComplement)]] = value;
      yield square;
    }
  }

  /** However a frame is ordered, a number stays on as many diagonals, and in line with the centre or not. That rules out most. */
  private mayFit(isComplement: boolean): boolean {
    const { rows, columns, main, anti } = frame;
    for (let clue = 0; clue < this.clues.length; clue++) {
      const { number, diagonals, isInLineWithCentre } = this.clues[clue];
      const bit = bitOf(number, isComplement);
      if (((main >> bit) & 1) + ((anti >> bit) & 1) !== diagonals) return false;
      if (diagonals > 0) continue;
      const middle = rows[lineWith(rows, main & anti)] | columns[lineWith(columns, main & anti)];
      if ((((middle >> bit) & 1) === 1) !== isInLineWithCentre) return false;
    }
    return true;
  }

  /** Puts the rows and columns in one order that makes a square. */
  private findSlots(): void {
    const { rowSlots, columnSlots } = this;
    const { rows, columns, main, anti } = frame;
    for (let row = 0, placed = 0, next = 0; row < ORDER; row++) {
      if ((placed >> row) & 1) continue;
      const near = lineWith(columns, main & rows[row]);
      const far = lineWith(columns, anti & rows[row]);
      const mirror = lineWith(rows, main & columns[far]);
      placed |= 1 << mirror;
      rowSlots[row] = columnSlots[near] = mirror === row ? MIDDLE : next++;
      rowSlots[mirror] = columnSlots[far] = LAST - rowSlots[row];
    }
  }

  private cellOf(number: number, isComplement: boolean): number {
    const { rows, columns } = frame;
    const alone = 1 << bitOf(number, isComplement);
    return this.rowSlots[lineWith(rows, alone)] * ORDER + this.columnSlots[lineWith(columns, alone)];
  }
}

function bitOf(number: number, isComplement: boolean): number {
  return isComplement ? SIZE - 1 - number : number;
}

/** The index of the line that holds a number. */
function lineWith(lines: Int32Array, alone: number): number {
  const inSecond = (0 - (lines[1] & alone)) >> 31;
  const inThird = (0 - (lines[2] & alone)) >> 31;
  const inFourth = (0 - (lines[3] & alone)) >> 31;
  const inFifth = (0 - (lines[4] & alone)) >> 31;
  return (inSecond & 1) | (inThird & 2) | (inFourth & 3) | (inFifth & 4);
}

/** Those that transpose are the second half. */
function listWays(): number[][] {
  const outer = indices(ORDER).filter((slot) => slot !== MIDDLE);
  const rowOrders = outer.flatMap((first) =>
    outer
      .filter((second) => second !== first && second !== LAST - first)
      .map((second) => [first, second, MIDDLE, LAST - second, LAST - first]),
  );
  const cellsBy = (down: number, across: number) =>
    rowOrders.flatMap((rows) =>
      [rows, rows.toReversed()].map((columns) =>
        rows.flatMap((row) => columns.map((column) => row * down + column * across)),
      ),
    );
  return [...cellsBy(ORDER, 1), ...cellsBy(1, ORDER)];
}
