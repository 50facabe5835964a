import { type Exact, quotient, timesDenominator, toFraction } from "../model/exact.js";
import type { Line } from "../model/lines.js";
import { commonDenominatorOf } from "../model/puzzle.js";

/**
 * A square's lines, added up. The cells are first scaled to whole numbers, so that no sum needs reducing, and each
 * total is scaled to the magic sum that it implies, so that lines of every length compare.
 */
export class Totals {
  /** Each cell times the common denominator; null for a blank. */
  readonly wholes: (bigint | null)[];
  /** What each line implies; null where it has a blank. */
  readonly implied: (bigint | null)[];
  private readonly denominator: bigint;

  constructor(
    cells: readonly (Exact | null)[],
    readonly lines: Line[],
    private readonly order: number,
    sum: Exact = 0,
  ) {
    const denominator = commonDenominatorOf(cells) * toFraction(sum).denominator;
    this.denominator = denominator;
    this.wholes = cells.map((cell) => (cell === null ? null : timesDenominator(cell, denominator)));
    this.implied = lines.map(({ cells }) => {
      const total = totalOf(this.wholes, cells);
      return total === null ? null : total * this.weightOf(cells.length);
    });
  }

  /** Lines have 1, 2, 4 or n cells, and each of those divides 4n. */
  weightOf(size: number): bigint {
    return BigInt((4 * this.order) / size);
  }

  /** What a line must imply if the magic sum is `sum`. */
  targetFor(sum: Exact): bigint {
    return timesDenominator(sum, this.denominator) * this.weightOf(this.order);
  }

  /** What `size` cells make if they imply that much. */
  sumOf(implied: bigint, size = this.order): Exact {
    return quotient(implied, this.denominator * this.weightOf(size));
  }

  fromWhole(whole: bigint): Exact {
    return quotient(whole, this.denominator);
  }
}

export function totalOf(wholes: readonly (bigint | null)[], cells: readonly number[]): bigint | null {
  let total = 0n;
  for (const cell of cells) {
    const whole = wholes[cell];
    if (whole === null) return null;
    total += whole;
  }
  return total;
}
