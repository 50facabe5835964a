// Reading a square takes three stages: `clean` undoes saving and pasting, `unwrap` takes a notation off, and
// `findGrid` finds the rows. One rule holds throughout: only what cannot be part of the puzzle is passed over, and a
// note says what was.

import { emptyGrid } from "../../common/grid.js";
import { Notes } from "../../common/notes.js";
import { clean, errorAtOffset, noteSkipped } from "../../common/text.js";
import type { WrittenCell } from "../model/blanks.js";
import { MAX_ORDER } from "../model/limits.js";
import type { CountRequest } from "../schemas/count.js";
import { noSquare, ONE_SQUARE, refuseLostBreaks, unreadRow } from "./blame.js";
import { Misreading } from "./cells.js";
import { findGrid } from "./find-grid.js";
import { type Block, blocksIn, isLettered, readLines, type SortedLine } from "./lines.js";
import { fieldsOf } from "./table.js";
import { unwrap } from "./unwrap.js";
import { cellsAmongWords, sumAdvice, unreadSquareIn } from "./words.js";

/** The largest square, with pages of words and the spare rows that a spreadsheet leaves. */
const MOST_LINES = 20 * MAX_ORDER;

/** The options that bear on reading. */
type Options = Pick<CountRequest, "numbers" | "sum">;

/** Reads a square as people write one: in plain rows, as a table or in a program's notation, perhaps among words. */
export function readGrid(text: string, options: Options = {}, notes = new Notes()): WrittenCell[][] {
  return reading(text, MOST_LINES, (lines, sent) => {
    const blocks = blocksIn(lines, ({ holds }) => holds === "words");
    const block = blocks.reduce<Block | undefined>(
      (best, next) => (!best || weightOf(next) > weightOf(best) ? next : best),
      undefined,
    );
    refuseLostBreaks(lines, sent);
    if (!block || (weightOf(block) === 0 && block.lines.length < 2)) throw noSquare(lines);
    const { grid, skipped } = findGrid(block, notes);

    if (weightOf(block) === 0 && grid.length === 1) throw noSquare(lines);

    const inBlock = new Set(block.lines);
    const others = lines.filter((line) => !inBlock.has(line) && line.holds !== "empty");
    refuseOtherGrids(others, block, grid.length);
    const passed = [...others, ...skipped].sort((a, b) => a.at - b.at);
    noteSkipped(passed, notes, options.sum === undefined ? sumAdvice(passed, options, notes) : "");
    const isOrderAlone = grid.length === 1 && options.numbers === undefined && block.lines.length === 1;
    return (isOrderAlone && emptySquare(block.lines[0], notes)) || grid;
  });
}

/** Runs the first two stages, and gives a fault of any stage its line and column. */
export function reading<Product>(
  text: string,
  mostLines: number,
  find: (lines: SortedLine[], sent: string) => Product,
): Product {
  const sent = clean(text);
  try {
    return find(readLines(unwrap(sent), sent, mostLines), sent);
  } catch (error) {
    throw error instanceof Misreading
      ? errorAtOffset(`${sent}\n`, Math.min(error.at, sent.length + 1), error.message)
      : error;
  }
}

/** The square is in the block with the most rows. A table of empty cells outweighs only a single line. */
function weightOf({ lines }: Block): number {
  if (lines.every(({ holds }) => holds === "empty"))
    return lines.filter(({ text }) => text.trim()).length > 2 ? 1.75 : 0;
  return 0.5 + lines.filter(({ holds, text }) => holds === "cells" || (holds === "lone" && text.includes("\t"))).length;
}

/** Rows elsewhere are a second square, or the puzzle itself, of which the square that was found is an example. */
function refuseOtherGrids(others: SortedLine[], block: Block, order: number): void {
  const isThin = order === 1 || block.lines.length === 1;
  for (const [index, line] of others.entries()) {
    if (isThin && line.holds === "words" && cellsAmongWords(line) > 2) throw unreadRow(line);
    if (line.holds !== "cells" || isLettered(line)) continue;
    const next = others[index + 1];
    const width = fieldsOf(line).length;
    if (isThin || width === order || (next?.holds === "cells" && next.number <= line.number + 1)) {
      throw new Misreading(
        Math.max(line.at, block.lines[0].at),
        `Here are more rows, apart from the others. ${ONE_SQUARE}`,
      );
    }
  }
  const unread = unreadSquareIn(others, true);
  if (unread) throw unreadRow(unread);
}

function emptySquare({ text, at, number }: SortedLine, notes: Notes): WrittenCell[][] | undefined {
  const order = /^\d+$/.test(text.trim()) ? Number(text) : 0;
  if (order < 2) return undefined;
  if (order > MAX_ORDER)
    throw new Misreading(at, `A number alone is the order of an empty square; the limit is ${MAX_ORDER}.`);
  notes.add(`Line ${number} was read as the order of an empty square.`);
  return emptyGrid(order);
}
