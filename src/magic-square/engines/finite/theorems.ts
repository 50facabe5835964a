import type { Budget } from "../../../common/budget.js";
import { plural } from "../../../common/words.js";
import { type Exact, smallGcd } from "../../model/exact.js";
import { KIND_NAMED, shareOf } from "../../model/lines.js";
import { spell } from "../../model/notation.js";
import type { Puzzle } from "../../model/puzzle.js";
import type { Coding } from "./coding.js";
import { wholeShare } from "./problem.js";

/** With more outliers than this and than n − 1, the theorem says nothing. */
const MOST_PAIRED_OUTLIERS = 5;
/** A run of numbers may share a longer step than the rest by chance, so its divisors up to here are tried too. */
const LARGEST_DIVISOR = 16;
const MOST_OUTLIERS_NAMED = 5;

/** Says why these numbers make no square of this order and kind, whatever its sum and clues; if that is known. */
export function byNumbers({ order, kind }: Puzzle, { pool }: Coding, isPaired: boolean): string | undefined {
  const size = order * order;
  if (pool.size < size) return `The range has only ${plural(pool.size, "number")} for ${size} cells.`;
  const hasRepeats = pool.size > pool.values.length;
  if (order === 2 && !hasRepeats) {
    return "In a square of order 2, a + b = a + c makes b and c equal, so its numbers cannot all differ.";
  }
  if (isPaired && pool.size === size && !pool.isSymmetric()) {
    return "The numbers cannot be matched into opposite pairs that all have one sum.";
  }
  return KIND_NAMED[kind].ruledOut?.(order, hasRepeats ? pool.counts.some((copies) => copies >= size) : size === 1);
}

/** Likewise for a square with this sum. */
export function bySum(puzzle: Puzzle, coding: Coding, sum: Exact, budget: Budget): string | undefined {
  return byTotal(puzzle, coding, sum) ?? byRegions(puzzle, coding, sum) ?? byCongruence(puzzle, coding, sum, budget);
}

/** The rows hold every cell once, so all the cells add up to n times the sum. */
function byTotal({ order, notation }: Puzzle, coding: Coding, sum: Exact): string | undefined {
  const { pool } = coding;
  const size = order * order;
  const target = coding.encode(sum, order);
  if (pool.size === size && target * order !== pool.total()) {
    const total = coding.decode(pool.total(), size);
    const share = `The numbers add up to ${spell(total, notation)}, so each of the ${plural(order, "row")} must make ${spell(shareOf(total, order, size), notation)}`;
    return pool.total() % order === 0
      ? `${share}, not ${spell(sum, notation)}.`
      : `${share}, which no ${order} of them do.`;
  }
  return Number.isNaN(target) ? `No ${order} of the numbers add up to ${spell(sum, notation)}.` : undefined;
}

/** The numbers are coded as integers, so the share of any line or region must be one too. */
function byRegions({ order, kind, notation }: Puzzle, coding: Coding, sum: Exact): string | undefined {
  for (const { size, name } of KIND_NAMED[kind].regions?.(order) ?? []) {
    const code = wholeShare(coding.encode(sum, order), size, order);
    if (!Number.isNaN(code) && (size > 1 || coding.pool.indexOf(code) >= 0)) continue;
    const share = spell(shareOf(sum, size, order), notation);
    return size === 1
      ? `${name} must be the sum divided by ${order}, and ${share} is not ${coding.description}.`
      : `${name} must add up to ${share}, which no ${size === 2 ? "two" : size} of the numbers do.`;
  }
  return undefined;
}

// Theorem: let all the numbers leave one remainder modulo m, but for a few outliers. All rows and columns
// without an outlier then agree modulo m.
//   If the sum disagrees with them, every row needs an outlier, so there are at least n.
//   If it agrees, no outlier stands alone in its row or in its column. That takes four, on the corners of
//   a rectangle, with each cancelling its two neighbours; or else six or more.

/** Says why a list whose numbers nearly all keep to one step has no square, if the theorem shows it. */
function byCongruence(puzzle: Puzzle, coding: Coding, sum: Exact, budget: Budget): string | undefined {
  const { order, notation } = puzzle;
  if (puzzle.numbers.model !== "list" || order < 3) return undefined;
  const numbers = coding.pool.toList();
  const most = Math.max(order - 1, MOST_PAIRED_OUTLIERS);
  for (const { base, modulus } of likelySteps(numbers, most)) {
    const remainder = (number: number) => (((number - base) % modulus) + modulus) % modulus;
    const outliers: number[] = [];
    for (let index = 0; index < numbers.length && outliers.length <= most; index++) {
      budget.spend(2);
      if (remainder(numbers[index]) !== 0) outliers.push(numbers[index]);
    }
    if (outliers.length === 0 || outliers.length > most) continue;
    const doesSumAgree = remainder(coding.encode(sum, order) - (order - 1) * base) === 0;
    const isPossible = doesSumAgree ? canCancel(outliers.map(remainder), modulus) : outliers.length >= order;
    if (isPossible) continue;
    const spelled = outliers.map((outlier) => coding.spell(outlier));
    const named = outliers.length > MOST_OUTLIERS_NAMED ? `${outliers.length} of them` : spelled.join(", ");
    const lead = `Apart from ${named}, the numbers differ by multiples of ${coding.spell(modulus, 0)}.`;
    return doesSumAgree
      ? `${lead} The exceptions would have to make up for each other in every row and column that has one, and cannot.`
      : `${lead} Some row has none of the exceptions, and so cannot make ${spell(sum, notation)}.`;
  }
  return undefined;
}

/** Cut into more runs than there are outliers, the numbers have a run with none; and the modulus divides its step. */
function* likelySteps(numbers: Float64Array, mostOutliers: number): Generator<{ base: number; modulus: number }> {
  const length = Math.max(2, Math.floor(numbers.length / (mostOutliers + 1)));
  for (let start = 0; start + length <= numbers.length; start += length) {
    const base = numbers[start];
    let step = 0;
    for (let index = start + 1; index < start + length && step !== 1; index++)
      step = smallGcd(numbers[index] - base, step);
    // The arithmetic on remainders must not round.
    if (!Number.isSafeInteger(2 * numbers.length * (Math.abs(base) + step))) continue;
    if (step > LARGEST_DIVISOR) yield { base, modulus: step };
    for (let modulus = LARGEST_DIVISOR; modulus > 1; modulus--) if (step % modulus === 0) yield { base, modulus };
  }
}

function canCancel(remainders: number[], modulus: number): boolean {
  if (remainders.length !== 4) return remainders.length > MOST_PAIRED_OUTLIERS;
  const [a, b, c, d] = remainders.sort((x, y) => x - y);
  return a === b && c === d && a + d === modulus;
}
