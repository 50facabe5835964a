import { LineReader } from "../../common/line-reader.js";
import type { TextLine } from "../../common/text.js";
import { grouped } from "../../common/words.js";
import { isLetter, namesIn } from "../model/blanks.js";
import { MAX_ORDER } from "../model/limits.js";
import { bare, type Field, isCell, Misreading } from "./cells.js";

/** A line of the unwrapped text. Its `number` is that of the line that it came from. */
export interface SortedLine extends Field, TextLine {
  /** `empty` has separators and no cell, and `lone` one cell and no separator. */
  holds: "words" | "empty" | "lone" | "cells";
  /** An empty line stands above it. */
  followsGap: boolean;
  /** A table's rule stands below it. */
  isRuled: boolean;
}

/** A run of lines that hold no words, and the words on either side. */
export interface Block {
  lines: SortedLine[];
  above?: SortedLine;
  below?: SortedLine;
}

const TOKEN = /[^\s,;|&"]+/g;
/** Most rows pass these, which spares looking at each cell. */
const PLAIN_ROW = /^[\d\s,;|]*$/;
const TWO_CELLS = /\d\D+\d/;
/** `---+---`, `|:--|` or `=====`. */
const RULE = /^(?=.*(?:--|[=+]|:-|-:))[-=+:|\s]+$/;
/** A code fence, `***`, or a bracket on a line of its own. */
const ORNAMENT = /^(?:```.*|[*_~#]{3,}|[[\]{}()]+[,;]?)$/;
/** `|-|-|`, which may also be a row of blanks. */
const SHORT_RULE = /^[|\s]*- *\|[-|\s]*$/;
/** `-- -- --` is a row of blanks too, in a text that has `--` beside a number. */
const DOUBLE_DASHES = /^[|\s]*--(?:[|\s]+--)+[|\s]*$/;
const DASHES_BESIDE_NUMBER = /\d[| ]{1,9}--[|\s]|[|\s]--[| ]{1,9}\d/;
const LONE_DASH = /(?:^|\|) ?- ?(?:\||$)/;

/** Sorts the lines of `unwrapped`, and drops rules and ornaments. `sent` has the line breaks that the caller sees. */
export function readLines(unwrapped: string, sent: string, mostLines: number): SortedLine[] {
  const lines: SortedLine[] = [];
  // A rule of single dashes looks like a row of blanks, so it is one only where blanks are written otherwise.
  let dashedLines: number | undefined;
  const hasDashedBlanks = unwrapped.includes("--") && DASHES_BESIDE_NUMBER.test(unwrapped);
  const sentLines = new LineReader(sent);
  let followsGap = false;
  for (const { 0: text, index: at } of unwrapped.matchAll(/[^\n]+/g)) {
    const trimmed = text.trim();
    if (trimmed === "" && !text.includes("\t")) continue;
    while (sentLines.offset <= at + Math.max(0, text.search(/\S/)))
      followsGap = /^ *$/.test(sentLines.next() ?? "") || followsGap;
    const { number } = sentLines;
    const last = lines.at(-1);
    const mayBeShortRule =
      last?.text.includes("|") &&
      !last.isRuled &&
      (last.holds === "words" || isLettered(last) || lines.at(-2)?.holds !== "cells") &&
      SHORT_RULE.test(trimmed);
    if (mayBeShortRule) dashedLines ??= unwrapped.split("\n", mostLines).filter((line) => LONE_DASH.test(line)).length;
    const isRule = RULE.test(trimmed) && !(hasDashedBlanks && DOUBLE_DASHES.test(trimmed.slice(0, 8 * MAX_ORDER)));
    if (isRule || (mayBeShortRule && dashedLines === 1)) {
      if (last) last.isRuled = true;
    } else if (!ORNAMENT.test(trimmed)) {
      if (lines.push({ text, at, number, holds: contentOf(text), followsGap, isRuled: false }) > mostLines) {
        throw new Misreading(at, `The text has too many lines; the limit is ${grouped(mostLines)}.`);
      }
      followsGap = false;
    }
  }
  return lines;
}

function contentOf(text: string): SortedLine["holds"] {
  if (PLAIN_ROW.test(text) && TWO_CELLS.test(text)) return "cells";
  let cells = 0;
  for (const [token] of text.matchAll(TOKEN)) {
    if (!isCell(bare(token))) return "words";
    cells++;
  }
  return cells === 0 ? "empty" : cells > 1 || /[,;|&]/.test(text) ? "cells" : "lone";
}

/** Cuts the lines into blocks at those that `parts` picks out. */
export function blocksIn(lines: SortedLine[], parts: (line: SortedLine) => boolean): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  for (const [index, line] of lines.entries()) {
    if (parts(line)) {
      if (open) open.below = line;
      open = undefined;
    } else if (open) open.lines.push(line);
    else {
      open = { lines: [line], above: lines[index - 1] };
      blocks.push(open);
    }
  }
  return blocks;
}

/** Letters alone, as column names are; but crosses alone are blanks. */
export function isLettered({ holds, text }: SortedLine): boolean {
  const tokens =
    holds === "cells" && !/\d/.test(text) ? (text.slice(0, 8 * MAX_ORDER).match(TOKEN) ?? []).map(bare) : [];
  return tokens.length > 1 && tokens.every(isLetter) && namesIn(tokens).size > 0;
}

export function isDashed({ text }: SortedLine): boolean {
  return /^[- ]+$/.test(text) && text.includes("- -");
}
