import type { Budget } from "../../common/budget.js";
import { indices } from "../../common/grid.js";
import { roughBitLength } from "../../common/ratio.js";
import { type Exact, quotient, timesDenominator, toFraction } from "../model/exact.js";
import { KIND_NAMED, type Kind, type Line, linesOf, stepsToVisit } from "../model/lines.js";
import { commonDenominatorOf } from "../model/puzzle.js";
import { mostCommon } from "../model/sums.js";
import { holdsOneToSize } from "../model/verify.js";
import type { Marking } from "../schemas/check.js";
import type { Attempt } from "./attempts.js";

/** Long totals are counted by their remainders, which are short. A collision could only shift the blame among lines. */
const PRIME = 2n ** 127n - 1n;

/**
 * This adds up a square's lines. The cells are first scaled to whole numbers, so that no sum needs reducing, and each
 * total is scaled to the magic sum that it implies, so that lines of every length compare.
 */
export class Totals {
  readonly lines: Line[];
  /** Gives a cell times the common denominator, or null for a blank. A large square has no room to keep these. */
  readonly wholeAt: (cell: number) => bigint | null;
  /** A line that has a blank implies null. */
  readonly implied: (bigint | null)[];
  /** Every line must imply this: the sum that is given, or else the one that most full lines make. */
  readonly target?: bigint;
  private readonly order: number;
  private readonly denominator: bigint;

  constructor(
    { order, kind, cells, sum }: Attempt,
    private readonly budget: Budget,
  ) {
    const denominator = commonDenominatorOf(cells) * toFraction(sum ?? 0).denominator;
    [this.order, this.denominator, this.lines] = [order, denominator, linesOf(order, kind)];
    budget.record(stepsToVisit(this.lines) * (2 + (roughBitLength(denominator) >> 8)));
    this.wholeAt = (cell) => (cells[cell] === null ? null : timesDenominator(cells[cell], denominator));
    this.implied = this.lines.map(({ cells }) => {
      const total = totalOf(cells, this.wholeAt);
      return total === null ? null : total * this.weightOf(cells.length);
    });
    const full = this.implied.filter((implied) => implied !== null);
    this.target =
      sum === undefined
        ? mostCommon(full, (implied) => implied % PRIME)
        : timesDenominator(sum, denominator) * this.weightOf(order);
  }

  /** Gives the indices of the full lines that do not imply `target`. */
  linesOff(target: bigint): number[] {
    return indices(this.lines.length).filter((line) => (this.implied[line] ?? target) !== target);
  }

  /** Lines have 1, 2, 4 or n cells, and each of those divides 4n. */
  weightOf(size: number): bigint {
    return BigInt((4 * this.order) / size);
  }

  /** Gives what `size` cells make if they imply that much. Reducing a fraction takes longer the longer it is. */
  sumOf(implied: bigint, size = this.order): Exact {
    this.budget.record(20 + 4 * roughBitLength(this.denominator));
    return quotient(implied, this.denominator * this.weightOf(size));
  }
}

/** Says what a full square is. A kind has many lines, so it is tested only if the square is of the kinds it implies. */
export function propertiesOf({ order, cells }: Attempt, totals: Totals): Marking["properties"] {
  const is = (kind: Kind, wholeAt = totals.wholeAt) => {
    const sum = totalOf(indices(order), wholeAt) ?? 0n;
    const hasShare = ({ cells }: Line) =>
      (totalOf(cells, wholeAt) ?? 0n) * BigInt(order) === sum * BigInt(cells.length);
    return hasLinesAt(order, kind) && linesOf(order, kind).every(hasShare);
  };
  const properties: Marking["properties"] = holdsOneToSize(cells) ? ["normal"] : [];
  if (!is("semi-magic")) return properties;
  if (!is("magic")) return [...properties, "semi-magic"];
  properties.push("semi-magic", "magic");
  if (is("pandiagonal")) properties.push("pandiagonal");
  if (is("associative")) properties.push("associative");
  if (properties.includes("pandiagonal") && is("most-perfect")) properties.push("most-perfect");
  if (is("magic", (cell) => (totals.wholeAt(cell) ?? 0n) ** 2n)) properties.push("bimagic");
  return properties;
}

/** A kind may be ruled out at an order whatever the numbers, because its lines cannot even be drawn there. */
export function hasLinesAt(order: number, kind: Kind): boolean {
  return !KIND_NAMED[kind].ruledOut?.(order, true);
}

function totalOf(cells: readonly number[], wholeAt: (cell: number) => bigint | null): bigint | null {
  let total = 0n;
  for (const cell of cells) {
    const whole = wholeAt(cell);
    if (whole === null) return null;
    total += whole;
  }
  return total;
}
