// The numbers to use, as words give them. In any language, n² numbers in a run are a list, and two that span n²
// values are a range.

import { textError } from "../../common/input-error.js";
import type { TextLine } from "../../common/text.js";
import { compare, divide, type Exact, keyOf, scale, subtract, toNearest, unitOf } from "../model/exact.js";
import { spell } from "../model/notation.js";
import { isInRange, numberOfRange, type Range, rangeOf, stepsWithin } from "../model/numbers.js";
import { NUMBERS, numberOf, withNumbers } from "./numerals.js";
import { type Match, type Stated, take } from "./sentences.js";

export type NumberSet = Exact[] | Range;
/** What is known of the square. With no grid and no stated order, the size is open. */
export type Setting = { size?: number; clues: Exact[] };
/** Numbers go `step` apart. Odd ones, even ones and multiples also say `through` which number they go. */
type Pace = { step: Exact; through?: Exact };

export const ASKS_TO_USE =
  /\b(numbers|integers|digits|values|use|using|fill|place|put|arrange|missing|zahlen|nombres|n[uú]meros?)\b|числ|[数填用]/i;
const RUN = withNumbers("#(?:(?: ?[,;、] ?| )#)+");
const RUN_AND_LAST = withNumbers(String.raw`${RUN.source}(?:,? ?(?:\p{L}{1,3}|&) ?#)?`);
const DOTTED = withNumbers("(#(?:[,;、] ?#){1,30})[,;、 ]*(?:…|and so on|etc)[,;、 ]*(?:and |up to |to )?(#)?");
const SPAN = withNumbers(
  String.raw`(?:(#)|(?:numbers|§)(?= up to))(?=(?<ahead>([^\d§,;]{1,12}?| and ending \w+ )(#)))`,
);
const TO = /^ ?(-+|~|…|(up )?to|through|thru|until|till|and ending \w+|到|至|bis|à|al?|hasta|до|tot) ?$/;
const PACE = withNumbers(
  String.raw`(?:steps? of|(?<=\d,? )step|(?:counting|going up) (?:in|by)) (\d+(?:[./]\d+)?)s?|` +
    "m[uú]ltipl[eo]s (?:of|de) (#)|(#)(?:的倍数| times table)|" +
    String.raw`\b(?:odd|even)(?=(?: whole| natural| positive| counting)? (?:numbers|integers)|s? only)|[个的续][奇偶]数(?![行列阶个])|` +
    String.raw`(?<=(?:nombres|n[uú]meros) )(?:im)?pa(?:ir|re)s|\b(?:un)?geraden? zahlen`,
);
const IN_A_ROW = /\bfirst (\d+) |consecutive|连续/g;
const START = withNumbers(String.raw`(?:(?:start|begin)\w* (?:at|from|with) |(?:small|low)est [a-z ]*is |从)(#)`);

export function countOf(set: NumberSet): number {
  return Array.isArray(set) ? set.length : set.count;
}

/** Whether these are just enough numbers for the square, or for some square if its size is open. */
export function fills(set: NumberSet, { size }: Setting): boolean {
  const count = countOf(set);
  return size === undefined ? count >= 9 && Number.isInteger(Math.sqrt(count)) : count === size;
}

/** Words on both odd and even numbers, or on those in the corners, are a tip and no condition. */
export function takePace(sentences: TextLine[]): Stated<Pace> | undefined {
  const paces = take(sentences, PACE, ({ groups: [words, stride, factor, times], around }) => {
    const step = numberOf(stride ?? factor ?? times ?? "2") ?? 0;
    const through = /odd|impa|unger|奇/.test(words) ? 1 : step;
    if (compare(step, 0) <= 0 || /corner|(?<!对)角/.test(around)) return undefined;
    return stride ? { step } : { step, through };
  });
  return new Set(paces.map(({ value }) => keyOf(value.through ?? value.step))).size > 1 ? undefined : paces[0];
}

/** Takes the lists and ranges out of the sentences. */
export function takeSets(sentences: TextLine[], setting: Setting, pace?: Pace): Stated<NumberSet>[] {
  const { size = 9, clues } = setting;
  const isAsked = ({ around }: Match) => pace !== undefined || ASKS_TO_USE.test(around);
  /** A set that the words ask for binds, and any other only if it fills the square. */
  const accepted = (match: Match, set: NumberSet | undefined, problem: string) => {
    if (!set && isAsked(match)) throw textError(match.line, 1, `The list of numbers here ${problem}.`);
    return set && (isAsked(match) || fills(set, setting)) ? set : undefined;
  };
  const dotted = take(sentences, DOTTED, (match) => {
    const terms = numbersIn(match.groups[1].replace(/^(\d+),(\d+)$/, "$1, $2"));
    return accepted(match, progression(terms, numberOf(match.groups[2]), size), "does not go in equal steps");
  });
  // After enough numbers, a short word and one more are the start of something else.
  const whole = take(sentences, RUN, ({ groups: [run], after }) =>
    fills(numbersIn(run), setting) && !/^,? and -?\d+(?! ?\w)/.test(after) ? numbersIn(run) : undefined,
  );
  const lists = take(sentences, RUN_AND_LAST, (match) => {
    const list = numbersIn(match.groups[0]);
    if (fills(list, setting)) return list;
    if (isAsked(match) && list.length > 2 && list.length + clues.length === size) return [...clues, ...list];
    const isClue = (value: Exact) => clues.some((clue) => compare(clue, value) === 0);
    if (list.length < 5 || (list.length < 100 && list.every(isClue))) return undefined;
    const wider = list.length > size ? progression(list, list.at(-1)) : undefined;
    return accepted(match, wider, `has ${list.length}, but the square has ${size} cells`);
  });
  const ranges = take(sentences, SPAN, (match) => {
    const [, from = "1", , link, to] = match.groups;
    const [low, high] = [numberOf(from), numberOf(to)];
    if (low === undefined || high === undefined || compare(low, high) >= 0) return undefined;
    const plain = rangeWithin(low, high, { step: unitOf([low, high]) });
    const range = pace && !fills(plain, setting) ? rangeWithin(low, high, pace) : plain;
    const isPlain = match.before.endsWith("between ") ? link === " and " : TO.test(link);
    if (isPlain && isAsked(match) && range.count > 2 && (fills(range, setting) || !isYear(low, clues))) return range;
    const isLikely = fills(range, setting) && !isYear(low, clues) && clues.every((clue) => isInRange(clue, range));
    return isLikely && (isPlain || !/\b(and|or)\b/.test(link)) ? range : undefined;
  });
  return [...dotted, ...whole, ...lists, ...ranges].sort((a, b) => a.line - b.line);
}

/** "The first nine odd numbers", "consecutive numbers from 5", or just "even numbers", which the sum or the clues bound. */
export function takeOpenSet(sentences: TextLine[], { size, clues }: Setting, pace?: Stated<Pace>, sum?: Exact) {
  const { step, through } = pace?.value ?? { step: 1 };
  const [run] = take(sentences, IN_A_ROW, ({ groups: [, count], around }) =>
    (pace || ASKS_TO_USE.test(around)) && Number(count ?? size) === size ? { isFirst: Boolean(count) } : undefined,
  );
  const line = run?.line ?? pace?.line;
  if (size === undefined || line === undefined) return [];
  const starts = take(sentences, START, ({ groups }) => numberOf(groups[1])).map(({ value }) => value);
  if (run?.value.isFirst) starts.push(through ?? step);
  if (run && sum !== undefined) starts.push(subtract(divide(sum, Math.sqrt(size)), scale(step, BigInt(size - 1), 2n)));
  if (starts.length > 0) return [{ value: rangeOf(starts[0], step, size), line }];
  const known = [...clues, sum ?? scale(step, BigInt(size))].map(toNearest);
  const reach = Math.ceil(3 * known.reduce((most, value) => Math.max(most, Math.abs(value)), 0));
  if (through === undefined || !Number.isSafeInteger(reach)) return [];
  return [{ value: rangeWithin(known.some((value) => value <= 0) ? -reach : through, reach, { step, through }), line }];
}

/** Beside small clues, such a number is a year. */
export function isYear(value: Exact, clues: Exact[]): boolean {
  return typeof value === "number" && value > 1400 && value < 2100 && clues.every((clue) => compare(clue, 100) < 0);
}

function numbersIn(run: string): Exact[] {
  // Where only spaces part the numbers, "1 1/2" is two of them.
  const spellings = /[,;、]/.test(run) ? run.match(NUMBERS) : run.split(" ");
  return (spellings ?? []).flatMap((spelling) => numberOf(spelling) ?? []);
}

/** The range that starts with these terms, if they go in equal steps, and has this last number or else this count. */
function progression(terms: Exact[], last?: Exact, count = 0): Range | undefined {
  const [min, step] = [terms[0], terms.length < 2 ? 0 : subtract(terms[1], terms[0])];
  if (step === 0 || terms.some((term, at) => compare(numberOfRange({ min, step }, at), term) !== 0)) return undefined;
  const steps = last === undefined ? count - 1 : divide(subtract(last, min), step);
  if (typeof steps !== "number" || steps < terms.length - 1) return undefined;
  const range = rangeOf(min, step, steps + 1);
  return compare(step, 0) > 0 ? range : rangeOf(range.max, scale(step, -1n), range.count);
}

function rangeWithin(low: Exact, high: Exact, { step, through = low }: Pace): Range {
  const min = numberOfRange({ min: through, step }, -stepsWithin(low, through, step));
  return rangeOf(min, step, stepsWithin(min, high, step) + 1);
}

/** A list that goes in equal steps has the name of its range. */
export function nameSet(set: NumberSet): string {
  const list = Array.isArray(set) ? set.toSorted(compare) : [];
  const range = Array.isArray(set) ? progression(list, list.at(-1)) : set;
  if (!range) return list.map((value) => spell(value)).join(", ");
  return `${spell(range.min)} to ${spell(range.max)}${range.step === 1 ? "" : ` in steps of ${spell(range.step)}`}`;
}
