// This file words a worksheet, and spells its numbers.

import { indices } from "../../common/grid.js";
import { hasOwnNumbers } from "../generation/random-squares.js";
import { compare, type Exact, keyOf } from "../model/exact.js";
import { KIND_NAMED } from "../model/lines.js";
import { spell } from "../model/notation.js";
import { numberOfRange, sumFromNumbers } from "../model/numbers.js";
import type { Puzzle } from "../model/puzzle.js";
import type { GenerateRequest } from "../schemas/generate.js";

export type Speller = (value: Exact) => string;

/** These spellings are short, and can be drawn as they stand. */
const PLAIN = /^(?=.{1,20}$)-?\d+(\.\d+|( \d+)?\/\d+)?$/;

/** Unless a notation is asked for, a list keeps its spelling: a teacher who wrote 3/9 among the ninths means it. */
export function spellerFor({ numbers: written, notation }: GenerateRequest, asked: Puzzle): Speller {
  const spellings = new Map<number | string, string>();
  if (!notation && Array.isArray(written) && asked.numbers.model === "list") {
    for (const [index, value] of asked.numbers.list.entries()) {
      const spelling = written[index];
      if (typeof spelling === "string" && PLAIN.test(spelling)) spellings.set(keyOf(value), spelling);
    }
  }
  return (value) => spellings.get(keyOf(value)) ?? spell(value, asked.notation);
}

/** Says all that a pupil needs to know. */
export function instructionsFor(asked: Puzzle, speller: Speller): string[] {
  const rule = KIND_NAMED[asked.kind].inWords;
  const sum = sumFromNumbers(asked.numbers, asked.order);
  if (sum === undefined || hasOwnNumbers(asked)) {
    return [`${rule} the same number.`, "Find that number for each square, and fill in the blanks."];
  }
  return [`${rule} ${spell(sum, asked.notation)}.`, numbersInWords(asked, speller)];
}

function numbersInWords({ numbers, order }: Puzzle, speller: Speller): string {
  if (numbers.model === "list") {
    const list = numbers.list.toSorted(compare).map(speller);
    const often = new Set(list).size < list.length ? "as often as it is listed" : "once";
    return `Use each of these numbers ${often}: ${list.join(", ")}.`;
  }
  if (numbers.model !== "range") return `Use each number from 1 to ${order * order} once.`;
  const all = indices(numbers.count).map((index) => speller(numberOfRange(numbers, index)));
  if (numbers.step === 1) return `Use each whole number from ${all[0]} to ${all.at(-1)} once.`;
  return `Use each of these numbers once: ${all.slice(0, 3).join(", ")} and so on, up to ${all.at(-1)}.`;
}
