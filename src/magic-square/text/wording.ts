// The conditions that words state, as options. Each is taken out of its sentence in turn, and what is left is unread.

import { Budget } from "../../common/budget.js";
import { textError } from "../../common/input-error.js";
import type { Notes } from "../../common/notes.js";
import type { TextLine } from "../../common/text.js";
import { listed, shorten } from "../../common/words.js";
import type { WrittenCell } from "../model/blanks.js";
import { type Exact, toNearest } from "../model/exact.js";
import { MAX_ORDER } from "../model/limits.js";
import { KINDS } from "../model/lines.js";
import { type Notation, notationOf, spell } from "../model/notation.js";
import { type PuzzleRequest, readSquare } from "../model/puzzle.js";
import { countOf, fills, type NumberSet, nameSet, takeOpenSet, takePace, takeSets } from "./number-sets.js";
import { written } from "./numerals.js";
import { type Stated, sentencesOf, take } from "./sentences.js";
import { LINES, takeSums } from "./stated-sum.js";

export type Options = Pick<PuzzleRequest, "numbers" | "sum" | "kind" | "zero">;

const ORDER =
  /(?<![\d.])(\d+)[ -]?(?:x|\*|by|乘|rows and)[ -]?\1(?!\d)|\bord(?:er|re|en) (?:of |is )?(\d+)|(?<!\d)(\d+) ?阶|九宫/g;
const KIND = /\b(?:pandiagonal|associative|(semi|most)[- ]?(magic|perfect))/g;
const NOT_SOLVED =
  /\b(products?|multipl(y|ies|ied|icative)|anti-?magic)\b|[乘的之]积|\b(sum|total)\b.{0,40}\b(than|least|most) \d/;
const UNEVEN_SORT =
  /\b(primes|(prime|(?<!magic )square|triangular|fibonacci|only negative) numbers|only fractions|(double|triple|halve) e(ach|very))\b|[质素]数/;
const MAY_REPEAT = /\b(may|can) (be )?(repeat|reuse|used more)|repe\w+ (are |is )?allowed|(?<!不)可以?重复/;

/** Gives what the words state and the options do not, and notes it. */
export function readWords(words: TextLine[], grid: WrittenCell[][] | undefined, options: Options, notes: Notes) {
  const clues = words.length > 0 && grid ? cluesOf(grid, options.zero) : [];
  const isLoneNumber = !grid && words.length === 1 && /^\s*\d+\s*$/.test(words[0].text);
  const sentences = isLoneNumber ? [{ ...words[0], text: `order ${words[0].text.trim()}` }] : sentencesOf(words, clues);
  const unsolved = sentences.find(({ text }) => NOT_SOLVED.test(text) && LINES.test(text));
  if (unsolved) throw textError(unsolved.line, 1, "Only equal sums are solved: not products, unequal sums or a bound.");
  const notation = notationOf(words.map(({ text }) => text.match(/\d\/\d/)?.[0]));
  const taken: Stated<string>[] = [];
  function agreed<Value>(all: Stated<Value>[], subject: string, name: (value: Value) => string): Value | undefined {
    if (all.length === 0) return undefined;
    const [first, ...others] = all.map(({ value, line }) => ({ value: name(value), line }));
    const other = others.find(({ value }) => value !== first.value);
    if (other) {
      const both = `${shorten(first.value)} on line ${first.line}, and as ${shorten(other.value)} here`;
      throw textError(other.line, 1, `The words give the ${subject} as ${both}. Remove one.`);
    }
    taken.push({ ...first, value: `the ${subject} ${shorten(first.value)} (line ${first.line})` });
    return all[0].value;
  }

  const side = agreed(takeOrders(sentences, grid?.length), "order", String) ?? grid?.length;
  const setting = { size: side && side <= MAX_ORDER ? side * side : undefined, clues };
  const kinds = take(sentences, KIND, ({ groups: [name, first, second], around }) =>
    /\b(not|nor|non)\b/.test(around) ? undefined : KINDS.find((kind) => kind === (first ? `${first}-${second}` : name)),
  );
  const pace = takePace(sentences);
  const sets = takeSets(sentences, setting, pace?.value);
  // A wider range beside the very numbers only says what sort they are.
  const exact = sets.filter(({ value }) => fills(value, setting));
  const sort = sentences.find(({ text }) => UNEVEN_SORT.test(text));
  // More than n² − 2n clues leave no choice of numbers.
  if (sort && !options.numbers && exact.length === 0 && clues.length <= (side ?? 3) * ((side ?? 3) - 2)) {
    throw textError(sort.line, 1, "These words ask for a special sort of numbers. List them, or give the numbers.");
  }
  const order = side ?? (exact[0] && Math.sqrt(countOf(exact[0].value)));
  const sums = takeSums(sentences, order ?? 3, clues, exact[0]?.value);
  if (sets.length === 0) sets.push(...takeOpenSet(sentences, setting, pace, sums[0]?.value));

  const set = agreed(options.numbers ? [] : exact.length > 0 ? exact : sets, "numbers", nameSet);
  const sum = agreed(options.sum === undefined ? sums : [], "sum", (value) => spell(value, notation));
  const kind = agreed(options.kind ? [] : kinds, "kind", String);
  if (taken.length > 0) notes.add(`The words give ${listed(taken.map(({ value }) => value))}.`);
  const mayRepeat = sentences.some(({ text }) => MAY_REPEAT.test(text));
  const stated: Options = {
    ...(set && { numbers: writeSet(set, order ?? 0, notation, mayRepeat) }),
    ...(sum !== undefined && { sum: written(sum, notation) }),
    ...(kind && { kind }),
  };
  const isSkipped = ({ line }: TextLine) => !taken.some((condition) => condition.line === line);
  return { stated, order, unread: sentences, isSkipped };
}

/** Beside a grid of so many `rows`, a stated order is only checked. A block of 2 × 2 is part of a larger square. */
function takeOrders(sentences: TextLine[], rows?: number): Stated<number>[] {
  const sides = take(sentences, ORDER, ({ groups: [, side, order, han] }) => Number(side ?? order ?? han ?? 3));
  const orders = rows || sides.length > 1 ? sides.filter(({ value }) => value !== 2) : sides;
  if (rows === undefined) return orders;
  if (orders.length === 0 || orders.some(({ value }) => value === rows)) return [];
  const [{ value, line }] = orders;
  throw textError(line, 1, `These words give the order as ${value}, but the square has ${rows} rows.`);
}

/** The words may yet give numbers that include 0, so it is a clue only where it cannot be a blank. */
function cluesOf(grid: WrittenCell[][], zero: Options["zero"]): Exact[] {
  return readSquare({ grid, zero }, new Budget()).clues.filter((clue) => clue !== null);
}

function writeSet(set: NumberSet, order: number, notation: Notation, mayRepeat: boolean): Options["numbers"] {
  if (!mayRepeat && nameSet(set) === `1 to ${order * order}`) return "normal";
  if (Array.isArray(set)) return set.map((value) => written(value, notation));
  const step = set.step !== 1 && { step: written(set.step, notation) };
  return { min: toNearest(set.min), max: toNearest(set.max), ...step, ...(mayRepeat && { distinct: false }) };
}
