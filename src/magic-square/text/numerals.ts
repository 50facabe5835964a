// Numbers as sentences spell them.

import type { Exact } from "../model/exact.js";
import { FRACTION_SIGNS, type Notation, readExact, spell } from "../model/notation.js";

const SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
  .concat(" seventeen eighteen nineteen")
  .split(" ");
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const SMALL_WORD = new RegExp(`\\b(${SMALL.join("|")})(?=s?\\b)`, "g");
const TENS_WORD = new RegExp(`\\b(${TENS.join("|")})(?:[- ](\\d))?\\b`, "g");
const DIGITS_OF_SCRIPTS = "〇一二三四五六七八九٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹०१२३४५६७८९";
/** A Chinese digit alone is mostly part of a word, so it counts only beside 十, in a range or in an order. */
const OTHER_DIGIT = /(?<!\d)[一二三四五六七八九](?=[十百阶到至个])|(?<=[十到至])[一二三四五六七八九]|[٠-٩۰-۹०-९]/g;
const THOUSANDS = /(?<![\d.,])([1-9]\d{0,2})[.,](\d{3})(?![.,]?\d)/g;
const DIGITS = String.raw`(?:\d+ )?\d+/\d+|\d*[${FRACTION_SIGNS}]|(?<!\d,)\d+,\d+(?!,[\d…])|\d+(?:\.\d+)?|\.\d+`;

/** Where the clues are whole and the text has no plain decimal, `1,500` and `1.500` are thousands. */
export function inDigits(text: string, isWhole: boolean): string {
  return text
    .replace(/\b(the|this|that|each|which|middle) one\b(?! to)/g, "$1")
    .replace(SMALL_WORD, (word) => String(SMALL.indexOf(word)))
    .replace(TENS_WORD, (_, tens: string, unit = "0") => `${TENS.indexOf(tens) + 2}${unit}`)
    .replace(OTHER_DIGIT, (digit) => String(DIGITS_OF_SCRIPTS.indexOf(digit) % 10))
    .replace(/(\d)?十(\d)?/g, (_, tens = "1", unit = "0") => tens + unit)
    .replace(
      /(?:\ba|(\d))(?: hundred|百)(?: and )?(\d*)/g,
      (_, first = "1", rest = "") => first + rest.padStart(2, "0"),
    )
    .replace(/\b(minus|negative) (?=\d)/g, "-")
    .replace(/\b\d+([-/])\d+(\1\d+){7,}/g, (list) => list.replace(/\D/g, ", "))
    .replace(THOUSANDS, isWhole && !/\b0[.,]\d/.test(text) ? "$1$2" : "$&");
}

/** A pattern in which `#` stands for a number. */
export function withNumbers(source: string): RegExp {
  return new RegExp(source.replaceAll("#", String.raw`(?<![\da-z./])[-+]?(?:${DIGITS})(?![\da-z²%]|[./]\d)`), "gu");
}

export const NUMBERS = withNumbers("#");

export function numberOf(spelling = ""): Exact | undefined {
  const value = readExact(spelling.replace(",", "."));
  return typeof value === "string" ? undefined : value;
}

/** Spells a number as a request would. */
export function written(value: Exact, notation: Notation): string | number {
  const spelling = spell(value, notation);
  return spelling.includes("/") ? spelling : Number(spelling);
}
