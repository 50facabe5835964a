// The magic sum, as words give it. Arithmetic cannot tell a sum from any other number, so this takes vocabulary.

import type { TextLine } from "../../common/text.js";
import { add, compare, divide, type Exact, scale } from "../model/exact.js";
import { isYear, type NumberSet } from "./number-sets.js";
import { NUMBERS, numberOf } from "./numerals.js";
import { type Match, type Stated, take } from "./sentences.js";

export const LINES = /\b(rows?|columns?|lines?|diagonals?|directions?|ways?|sides?|across|magic)\b|[行列线横幻]/;
export const SUM =
  /\b(sums?|summing|add(s|ed|ing)?|total(s|l?ing)?|constant|magic number|target)\b|^s ?=|和|相加|加起来/;
const EVERY_LINE = /\b(each|every|all|any) (\w+ ){0,2}(row|column|line|diagonal|direction|way|side)|rows,? (and )?col/;
/** One of these stands just before the sum, unless it is named after. */
const LINK_WORDS = "is|are|be|was|to|of|equal|make|give|get|sum|total|constant|number|target|exactly|always|all|namely";
const LINK = new RegExp(`(\\b(${LINK_WORDS}|worth|[ei]st)(s|l?ing)?|[:=(是为为于於得和]) ?[-,:|(]? ?$`);
const NAMED_AFTER = /^\S+ (is|as|for) (the|its|their|your|a) (\w+ )?(sum|total|constant)|^\S\S+ (in|on) (each|every) /;
/** Where the grammar is not known, a word for the sum needs no link. */
export const FOREIGN_SUM =
  /somm[ae]|summ(e|an?)\b|\b(sum[ae]|soma)[nmr]?\b|\bde som\b|[ck]onstante|magische zahl|zauberzahl|сум[ам]|összeg|toplam|součet|jumlah|tổng|合計|和[がは]|합|مجموع/;
const ALL = String.raw`(all (of )?(the )?(\d+ )?|the (9|16|25) )(numbers|cells)`;
const WHOLE = new RegExp(
  `(sum|total) of ${ALL}|${ALL} (add|sum|total)|(whole|entire) (square|grid)|(所有|9个)数字?[的之]`,
);

const PLURAL =
  /^ ?[个行列条种次位格]|^ (of\b|third|time\b|(?!in |on |for |using |with |across|always)(\w+ )?[a-z]{2,}[^ius\W]s\b)/;
/** A number that follows one of these, in the same clause and with no line named between, is about a few cells only. */
const PARTS =
  /\b(corners?|middle|cent(re|er|ro)|mitte|shaded|missing|(larg|bigg|small|low)est|[a-z] (and|\+) [a-z])\b|[四4]个?角|中[间心]/;
const CLAUSE = new RegExp(String.raw`${LINES.source}|\b(if|so|that|whose|to make)\b|, the\b`);
const BEFORE_OTHER =
  /\b((than|least|most|not|between|except|without|multiple of|end\w+ (at|in|with))( use)?( the)?( number)?|us(e|ing)( the)? numbers|[^\Wsmkn\d] ?(is|=)) ?$/;
const AFTER_OTHER =
  /^ ?[+x*] ?\d|^[- ](digit|thousand)|^ (\w+ ){0,2}(in|into|at) (the|a) (\w+ )?(corner|middle|cent|top|bottom)/;

/** `set` has the very numbers of the square. Their total is n times the sum. */
export function takeSums(sentences: TextLine[], order: number, clues: Exact[], set?: NumberSet): Stated<Exact>[] {
  const total = Array.isArray(set) ? set.reduce(add) : set && scale(add(set.min, set.max), BigInt(set.count), 2n);
  return take(sentences, NUMBERS, (match) => {
    const { groups, before, after, around } = match;
    const value = numberOf(groups[0]);
    if (value === undefined || isOtherCondition(match)) return undefined;
    const isLinked = NAMED_AFTER.test(groups[0] + after) || (LINK.test(before) && !isCount(value, match, order));
    // A small number may count the lines or their cells, as in "die Summe der 3 Zahlen".
    const mayCount = isSmall(value, order) && (/\d/.test(before + after) || /^ \p{L}{5}/u.test(after));
    const isClaimed = !mayCount && FOREIGN_SUM.test(isYear(value, clues) ? before.slice(-20) : around);
    if (!isClaimed && !(isLinked && (SUM.test(around) || EVERY_LINE.test(around)))) return undefined;
    const isTotal = WHOLE.test(around) || (total !== undefined && compare(total, value) === 0);
    return isTotal && !LINES.test(before + after.split(",")[0]) ? divide(value, order) : value;
  });
}

/** Whether this is one of 1 to n². */
export function isSmall(value: Exact, order: number): boolean {
  return typeof value === "number" && value >= 1 && value <= order * order;
}

/** A small number counts things if it stands before a plural, or in "a line of 3" or "divide by 3". */
export function isCount(value: Exact, { before, after }: Match, order: number): boolean {
  return isSmall(value, order) && (PLURAL.test(after) || /\b((line|row)s? of|by) $/.test(before));
}

/** Whether its words make a number a clue, a bound, an exception or part of a calculation. */
export function isOtherCondition({ before, after }: Match): boolean {
  const clause = before.slice(-60).split(CLAUSE).at(-1) ?? "";
  return PARTS.test(clause) || BEFORE_OTHER.test(before) || AFTER_OTHER.test(after);
}
