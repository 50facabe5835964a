// The words around a square as plain sentences, without the numbers that plainly are no conditions.

import { textError } from "../../common/input-error.js";
import type { TextLine } from "../../common/text.js";
import { grouped } from "../../common/words.js";
import type { Exact } from "../model/exact.js";
import { inDigits, NUMBERS } from "./numerals.js";

/** Something that the words say, and the line where they say it. */
export type Stated<Value> = { value: Value; line: number };
/** A match has its groups, and the words of its sentence that stand near it. */
export type Match = { groups: string[]; before: string; after: string; around: string; line: number };

/** Some fifty pages. Each sentence is searched many times over. */
const MOST_CHARACTERS = 200_000;
/** Enough to list the numbers of order 50. Each may start a range that is tried against all the clues. */
const MOST_NUMBERS = 3000;
const NEAR = 200;
/** Stands for what has been taken out, so that its neighbours do not meet. */
export const GAP = "§";

const PROGRAM =
  /(\{|\D\}|^\})\s*$|==|\+[+=]|[a-z_]\[|(=|\w\().*;\s*$|\w\(.*\):\s*$|(^\s*([a-z]+ )?|= ?)[a-z_][\w.]*\(|^\s*(\/\/|\/\*|#include|import |def |return |[a-z_]+ *=\s*$)/;
const ASSIGNMENT = /^\s*(\w+ )?[a-z_A-Z]+ *=|^\s*#/;
/** What a contest says of its files is about all its puzzles, and not about this one. */
const ABOUT_FILES = /\b(input|output|test cases?|constraints?)\b|输入|输出|[<≤]/;
const RUNS_ON = /([,:=…和是为于、]|\b(to|is|of|and|be|from|use|numbers|equals?|sum|total))\s*$/i;

const LABELS =
  "question|problem|exercise|ex|task|puzzle|page|pp?|q|no|nr|n°|chapter|section|unit|lesson|(work)?sheet|homework|" +
  "activity|challenge|figure|fig|example|(?<!\\d,? )step|part|level|year|grade|class|form|room|desk|week|day|term|aged?|book|test|round|" +
  "version|aufgabe|übung|seite|s(?=\\.)|[ck]lasse|exercice|ejercicio|exercício|esercizio|p[aá]gina|problema|zadanie|задача|задание|стр";
const MONTHS = "(jan|feb|mar(?=ch|\\b)|apr|may(?! [a-z])|jun|jul|aug|sep|oct|nov|dec(?=ember|\\b))[a-z]*";
const UNRELATED = new RegExp(
  [
    String.raw`https?://\S+|\d{4}([-/])\d\d?\1\d\d?|(?<![\d./-])\d\d?([-/.])\d\d?\2\d{2,4}|\d\d?:\d\d`,
    String.raw`(?<!\p{L}|use the )(${LABELS})s?\.? ?(#|number )?\d+(?! ?x ?\d)( ?([-.]|to) ?\d+)?|[#№第例] ?\d+`,
    String.raw`\b(answer|score|marks|date|ages?):[ _]*[\d/ -]+|\b(row|column) \d\b|\b${MONTHS}\.? \d+|\b\d+ ${MONTHS}`,
    String.raw`\b(?<!(row|line) [^,.(]{0,20})\d+(( to |-)\d+)? ?(marks|points|minutes|seconds|years|[分题页年月日岁])`,
    String.raw`^\W{0,3}\d+[.)](?![\d.])|(?<!\b(is|to|of|sum) )[([]\d\d?[)\]]|\b(normal|usual)[^.,]{0,60}\d(?=,? but )`,
  ].join("|"),
  "gu",
);

/** In lower case, with every number in digits. */
export function sentencesOf(words: TextLine[], clues: Exact[]): TextLine[] {
  requireAtMost(words, (text) => text.length, MOST_CHARACTERS, "characters");
  const lines = words.map(({ text, line }) => ({ text: withoutMarkup(text), line }));
  const isProgram = ({ text }: TextLine) => PROGRAM.test(text.slice(0, NEAR));
  const hasProgram = lines.some(isProgram);
  const prose = lines.filter((line) => !isProgram(line) && !(hasProgram && ASSIGNMENT.test(line.text)));
  const isWhole = clues.every((clue) => typeof clue === "number");
  const sentences = paragraphsOf(prose).flatMap(({ text, line }) =>
    inDigits(text.toLowerCase(), isWhole)
      .replace(UNRELATED, ` ${GAP} `)
      .split(/[.!?](?: |$)|。/)
      .filter((sentence) => /\p{L}|\d/u.test(sentence) && !ABOUT_FILES.test(sentence))
      .map((sentence) => ({ text: sentence, line })),
  );
  requireAtMost(sentences, (text) => text.match(NUMBERS)?.length ?? 0, MOST_NUMBERS, "numbers");
  return sentences;
}

/** Takes out each match that `read` gives a value for, with its group `ahead`, so that nothing is read twice. */
export function take<Value>(sentences: TextLine[], pattern: RegExp, read: (match: Match) => Value | undefined) {
  const taken: Stated<Value>[] = [];
  for (const sentence of sentences) {
    const { text, line } = sentence;
    const characters = text.split("");
    for (const match of text.matchAll(pattern)) {
      const end = match.index + match[0].length + (match.groups?.ahead.length ?? 0);
      const [before, after] = [text.substring(match.index - NEAR, match.index), text.slice(end, end + NEAR)];
      const value = read({ groups: match, before, after, around: before + match[0] + after, line });
      if (value === undefined) continue;
      taken.push({ value, line });
      characters.fill(GAP, match.index, end);
    }
    sentence.text = characters.join("");
  }
  return taken;
}

function requireAtMost(lines: TextLine[], countIn: (text: string) => number, limit: number, things: string): void {
  let count = 0;
  for (const { text, line } of lines) {
    count += countIn(text);
    if (count > limit) throw textError(line, 1, `The words may have ${grouped(limit)} ${things} at most.`);
  }
}

function withoutMarkup(text: string): string {
  return text
    .replace(/\\[dt]?frac\{(\d+)\}\{(\d+)\}/g, "$1/$2")
    .replace(/\\times|×/g, "x")
    .replace(/(?<=\bus(?:e|ing) [a-z ]{0,20})(-?\d{1,15}) ?(?:≤|<=) ?[a-z] ?(?:≤|<=) ?(?=-?\d)/gi, "$1 to ")
    .replace(/(?<![-\d])(\d+)--+/g, "$1-")
    .replace(/\\[lc]?dots|\.{2,}|…+|⋯|\. \. \./g, "…")
    .replace(/\*\*|[$£€`"]|\\[()]|(?<=\d)(p|cm|k?g)\b/g, "")
    .replace(/\s+/g, " ");
}

/** Joins the lines of a sentence that was wrapped. */
function paragraphsOf(lines: TextLine[]): TextLine[] {
  const paragraphs: TextLine[] = [];
  for (const [index, { text, line }] of lines.entries()) {
    const before = lines[index - 1];
    const runsOn = before?.line === line - 1 && (RUNS_ON.test(before.text) || /^ ?[a-z]{2}/.test(text));
    if (runsOn) paragraphs[paragraphs.length - 1].text += ` ${text.trim()}`;
    else paragraphs.push({ text: text.trim(), line });
  }
  return paragraphs;
}
