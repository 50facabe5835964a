import type { Budget } from "../../common/budget.js";
import { memberError, type Path } from "../../common/input-error.js";
import { grouped, plural, quote } from "../../common/words.js";
import type { CountRequest } from "../schemas/count.js";
import type { WrittenNumber, WrittenRange } from "../schemas/numbers.js";
import { add, commonDenominator, compare, type Exact, scale, timesDenominator, toFraction } from "./exact.js";
import { MAX_RANGE_SPAN } from "./limits.js";
import { readExact, spell } from "./notation.js";

export type Numbers =
  | { model: "consecutive" }
  /** `wholes` are the numbers times `denominator`. */
  | { model: "list"; list: Exact[]; wholes: Float64Array; denominator: bigint }
  | Range
  | { model: "any" };

/** The multiples of `step` from `min` to `max`: there are `count` of them, from `lowest` up. */
export interface Range {
  model: "range";
  min: number;
  max: number;
  step: Exact;
  lowest: Exact;
  count: number;
  distinct: boolean;
}

/** What reading a decimal or a fraction costs. */
const FRACTION_STEPS = 300;

export function readNumbers(numbers: CountRequest["numbers"], order: number, budget: Budget): Numbers {
  if (numbers === undefined) return { model: "consecutive" };
  if (Array.isArray(numbers)) return readList(numbers, order, budget);
  if (numbers === "any") return { model: "any" };
  return readRange(numbers, budget);
}

function readRange({ min, max, step: writtenStep = 1, distinct = true }: WrittenRange, budget: Budget): Range {
  for (const end of [min, max]) exactly(end, ["numbers"], budget);
  if (min > max) throw memberError(["numbers"], `Expected a range from low to high, got ${min} to ${max}.`);
  const step = exactly(writtenStep, ["numbers", "step"], budget);
  if (compare(step, 0) <= 0)
    throw memberError(["numbers", "step"], `Expected a step above 0, got ${quote(writtenStep)}.`);
  const [first, last] = [-wholeSteps(-min, step), wholeSteps(max, step)];
  if (first > last) throw memberError(["numbers"], `No multiple of ${spell(step)} lies from ${min} to ${max}.`);
  if (last - first > MAX_RANGE_SPAN) {
    const span = step === 1 ? grouped(max - min) : `too many steps of ${quote(writtenStep)}`;
    throw memberError(["numbers"], `The range spans ${span}; the limit is ${grouped(MAX_RANGE_SPAN)}.`);
  }
  return { model: "range", min, max, step, lowest: scale(step, first), count: Number(last - first) + 1, distinct };
}

/** `end` over `step`, rounded down. */
function wholeSteps(end: number, step: Exact): bigint {
  const { numerator, denominator } = toFraction(step);
  const scaled = BigInt(end) * denominator;
  return scaled / numerator - (scaled % numerator < 0n ? 1n : 0n);
}

/** The number of a range that has `index` others below it. */
export function numberOfRange({ lowest, step }: Range, index: number): Exact {
  return add(lowest, scale(step, BigInt(index)));
}

/** Whether the value lies in the range and is a multiple of its step. */
export function isInRange(value: Exact, { min, max, step }: Pick<Range, "min" | "max" | "step">): boolean {
  if (compare(value, min) < 0 || compare(value, max) > 0) return false;
  if (typeof value === "number" && typeof step === "number") return value % step === 0;
  const { numerator, denominator } = toFraction(step);
  return toFraction(scale(value, denominator, numerator)).denominator === 1n;
}

export function exactly(written: WrittenNumber, path: Path, budget: Budget): Exact {
  const value = readExact(written) ?? `Expected a number, got ${quote(written)}.`;
  if (typeof value === "string") throw memberError(path, value);
  budget.record(typeof value === "number" ? 1 : FRACTION_STEPS);
  return value;
}

function readList(written: WrittenNumber[], order: number, budget: Budget): Numbers {
  if (written.length !== order * order) {
    throw memberError(
      ["numbers"],
      `Expected ${plural(order * order, "number")}, one for each cell, got ${written.length}.`,
    );
  }
  const tooLong = () =>
    memberError(["numbers"], "Scaled to whole numbers, the list must add up exactly within the limit of 53 bits.");
  const list = written.map((number, index) => exactly(number, ["numbers", index], budget));
  const denominator = commonDenominator(list);
  if (denominator === undefined) throw tooLong();
  let size = 0;
  const wholes = new Float64Array(list.length);
  for (let index = 0; index < list.length; index++) {
    const number = list[index];
    wholes[index] =
      typeof number === "number" && denominator === 1n ? number : Number(timesDenominator(number, denominator));
    size += Math.abs(wholes[index]);
  }
  if (!Number.isSafeInteger(size)) throw tooLong();
  return { model: "list", list, wholes, denominator };
}

/** The magic sum, where the numbers leave no choice of it. */
export function sumFromNumbers(numbers: Numbers, order: number): Exact | undefined {
  if (numbers.model === "consecutive") return (order * (order * order + 1)) / 2;
  if (numbers.model === "list")
    return scale(
      numbers.wholes.reduce((a, b) => a + b),
      1n,
      numbers.denominator * BigInt(order),
    );
  // A range that leaves no choice of numbers: just one, or just enough different ones.
  if (numbers.model === "range" && numbers.count === (numbers.distinct ? order * order : 1)) {
    return scale(add(numbers.lowest, numberOfRange(numbers, numbers.count - 1)), BigInt(order), 2n);
  }
  return undefined;
}
