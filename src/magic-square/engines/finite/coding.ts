import { roughBitLength } from "../../../common/ratio.js";
import { add, divide, type Exact, quotient, scale, smallGcd, subtract, toFraction } from "../../model/exact.js";
import { type Notation, spell } from "../../model/notation.js";
import type { Numbers } from "../../model/numbers.js";
import { Pool } from "./pool.js";

export type FiniteNumbers = Exclude<Numbers, { model: "any" }>;

/**
 * Stands in for a puzzle's numbers with integers whose sums are exact in floating point. Scaling or
 * shifting every number alike keeps a square magic.
 */
export class Coding {
  readonly pool: Pool;
  /** The numbers in words, to follow "is not". */
  readonly description: string;
  /** What it costs to encode or to decode one number. */
  readonly stepsANumber: number;
  /** The integer k stands for `offset` + k × `unit`. */
  private readonly offset: Exact = 0;
  private readonly unit: Exact = 1;

  constructor(
    numbers: FiniteNumbers,
    size: number,
    private readonly notation: Notation,
  ) {
    if (numbers.model === "normal") {
      this.pool = Pool.ofRange(1, size, 1);
      this.description = `a whole number from 1 to ${size}`;
    } else if (numbers.model === "list") {
      const { wholes, denominator } = numbers;
      const { base, step } = commonStep(wholes);
      this.offset = quotient(BigInt(base), denominator);
      this.unit = quotient(BigInt(step), denominator);
      this.pool = Pool.ofList(wholes.map((whole) => (whole - base) / step));
      this.description = "one of the numbers given";
    } else {
      const { min, max, step, count, distinct } = numbers;
      [this.offset, this.unit] = [min, step];
      this.pool = Pool.ofRange(0, count, distinct ? 1 : size);
      const span = `from ${spell(min, notation)} to ${spell(max, notation)}`;
      this.description =
        step === 1 && typeof min === "number"
          ? `a whole number ${span}`
          : `one of the numbers ${span} in steps of ${spell(step, notation)}`;
    }
    const isWhole = typeof this.unit === "number" && typeof this.offset === "number";
    this.stepsANumber = isWhole ? 1 : 60 + 4 * roughBitLength(toFraction(this.unit).denominator);
  }

  /** The integer for a sum of `terms` numbers, or NaN if it is no such sum. */
  encode(sum: Exact, terms = 1): number {
    const shifted = this.offset === 0 ? sum : subtract(sum, times(this.offset, terms));
    const units = this.unit === 1 ? shifted : divide(shifted, this.unit);
    return typeof units === "number" ? units : Number.NaN;
  }

  decode(sum: number, terms = 1): Exact {
    if (this.offset === 0 && this.unit === 1) return sum;
    return add(times(this.unit, sum), times(this.offset, terms));
  }

  spell(sum: number, terms = 1): string {
    return spell(this.decode(sum, terms), this.notation);
  }
}

/**
 * The longest step that leads from each integer to every other, and one of them to count from. That one is
 * the nearest to 0, so that no code is further from 0 than its number, and sums of codes stay exact too.
 */
function commonStep(wholes: Float64Array): { base: number; step: number } {
  const base = wholes.reduce((a, b) => (Math.abs(b) < Math.abs(a) ? b : a));
  const step = wholes.reduce((divisor, whole) => (divisor === 1 ? 1 : smallGcd(whole - base, divisor)), 0);
  return step > 1 ? { base, step } : { base: 0, step: 1 };
}

function times(value: Exact, count: number): Exact {
  // Adding zero turns −0 into 0.
  if (typeof value === "number" && Number.isSafeInteger(value * count)) return value * count + 0;
  return scale(value, BigInt(count));
}
