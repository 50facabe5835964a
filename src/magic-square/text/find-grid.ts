// The third stage: finding the square in a block of lines.
//
//   block      a run of lines that hold only cells
//   stray      a line at an end of the block that is far from the others' width, such as the order or a list of numbers
//   neighbour  what stands just above or below the rows: a stray, or else a line of words
//   doubtful   an end row that may be no row at all: it is empty, or letters, or a Markdown heading
//
// A neighbour is passed over only if the square is whole without it. Where the square falls short, or has a doubtful
// row that may be standing in for it, the neighbour is a broken row and takes the blame.

import { toRows } from "../../common/grid.js";
import type { Notes } from "../../common/notes.js";
import { plural, shorten } from "../../common/words.js";
import type { WrittenCell } from "../model/blanks.js";
import { MAX_ORDER } from "../model/limits.js";
import { NO_SEPARATOR, refuseBrokenRow, SIDES, tooWide, whyNoSquare } from "./blame.js";
import { type Field, Misreading, readCells } from "./cells.js";
import {
  isSquare,
  isUnclear,
  withoutBorders,
  withoutIndex,
  withoutMargins,
  withoutSpacedRules,
  withoutSpareRows,
} from "./furniture.js";
import { type Block, isLettered, type SortedLine } from "./lines.js";
import { isEmpty, type Row, separatorOf, splitLine, splitLines, type Table, usualWidth } from "./table.js";

export interface Found {
  grid: WrittenCell[][];
  /** Lines of the block that are no part of the square. */
  skipped: SortedLine[];
}

/** A row may have lost or gained this many cells and still be taken for a row. */
const SLACK = 2;
/** `3 x 3` is a title, unless the square needs it as a row with a cross in it. */
const SIZE_TITLE = /^\s*(\d+) +[xX×] +\1\s*$/;

/** A row of letters above the numbers is a heading if the square is whole without it, and else a row of named blanks. */
export function findGrid(block: Block, notes: Notes): Found {
  const { lines, below } = block;
  const mayBeTitle = (line: SortedLine) => isLettered(line) || SIZE_TITLE.test(line.text);
  const firstRow = lines.findIndex((line) => line.holds === "cells" && !mayBeTitle(line));
  const title = lines.slice(0, firstRow).findLastIndex(mayBeTitle);
  if (title < 0) return readBlock(block, notes);
  try {
    const { grid, skipped } = readBlock({ lines: lines.slice(title + 1), above: lines[title], below }, notes);
    return { grid, skipped: [...lines.slice(0, title + 1).filter(({ holds }) => holds !== "empty"), ...skipped] };
  } catch (error) {
    if (!(error instanceof Misreading)) throw error;
    return readBlock(block, notes);
  }
}

function readBlock(block: Block, notes: Notes): Found {
  const separator = separatorOf(block.lines);
  const all = withoutSpacedRules(splitLines(block.lines, separator));
  if (all.length > 2 && all.every(({ fields }) => fields.length === 1)) {
    throw new Misreading(all[0].fields[0].at, NO_SEPARATOR);
  }
  const { before, rows, after } = withoutStrays(all);
  const stated = orderStatedBy(before.at(-1));
  if (stated) before.pop();
  const table: Table = {
    rows,
    separator,
    block,
    strays: { above: stated ? undefined : before.at(-1), below: after.at(0) },
  };
  const skipped = [...before, ...after].map(({ line }) => line);
  const square = (rows.length === 1 && skipped.length === 0 && onOneLine(table, notes)) || squareOf(table, notes);
  if (square.length > MAX_ORDER) throw tooWide(square[0]);
  if (stated && Number(stated.text) !== square.length) {
    throw new Misreading(
      stated.at,
      `This line gives the order as ${shorten(stated.text)}, but the rows have ${plural(square.length, "cell")}.`,
    );
  }
  return { grid: readCells(square, separator), skipped };
}

/** `4`, or `4 4`. */
function orderStatedBy(row: Row | undefined): Field | undefined {
  const [first, second = first, third] = row?.fields ?? [];
  return first && !third && /^\d+$/.test(first.text) && second.text === first.text ? first : undefined;
}

function withoutStrays(all: Row[]): { before: Row[]; rows: Row[]; after: Row[] } {
  const width = usualWidth(all);
  const isStray = (row: Row) => {
    const { length } = row.fields;
    if (length === width) return width === 1 && row !== all.at(-1);
    return (
      row.line.holds === "lone" ||
      Math.abs(length - width) > SLACK ||
      (row === all[0] && orderStatedBy(row)?.text === String(width))
    );
  };
  const start = all.findIndex((row) => !isStray(row));
  const end = all.findLastIndex((row) => !isStray(row)) + 1;
  return { before: all.slice(0, start), rows: all.slice(start, end), after: all.slice(end) };
}

/** One row is a square of order 1, or all the cells of one of order 3 or more. */
function onOneLine(table: Table, notes: Notes): Row[] | undefined {
  const [{ line, fields }] = table.separator === "|" ? withoutBorders(table.rows, true) : table.rows;
  const order = Math.sqrt(fields.length);
  if (order === 2 || !Number.isInteger(order)) return undefined;
  for (const side of SIDES) refuseBrokenRow(table, side);
  if (order > 1) notes.add(`Line ${line.number} was read as a square of order ${order}, row by row.`);
  return toRows(fields, order).map((row) => ({ line, fields: row }));
}

/** Takes the first reading that leaves a square. */
function squareOf(table: Table, notes: Notes): Row[] {
  const indexed = lessIndex(table);
  if (indexed) {
    notes.add(
      `The heading above line ${indexed[0].line.number} and the first column were skipped as the table's index.`,
    );
    return indexed;
  }
  const { rows } = table;
  const [first, last] = [rows[0], rows[rows.length - 1]];
  // Markdown demands a heading, so people put the first row there.
  const mayBeHeading = first.line.isRuled && rows.length > 1 && (!rows[1].line.isRuled || isEmpty(first.fields));
  const isDoubtful = (row: Row) => isUnclear(row) || isLettered(row.line) || (mayBeHeading && row.line === first.line);
  const readings: [body: Row[], heading?: Row][] = [[rows]];
  if (mayBeHeading) readings.unshift([rows.slice(1), first]);
  if (isLettered(last.line) && rows.length > 1) readings.push([rows.slice(0, -1), last]);
  for (const [body, heading] of readings) {
    const square = trimmed(body, table);
    if (!isSquare(square)) continue;
    if (heading && !isEmpty(heading.fields)) notes.add(`Line ${heading.line.number} was skipped as a heading.`);
    // An empty margin may be a column of blanks whose other rows are broken.
    const lostMargin = table.separator !== "|" && square.length < usualWidth(rows);
    if (lostMargin || isDoubtful(square[0])) refuseBrokenRow(table, "below");
    if (lostMargin || isDoubtful(square[square.length - 1])) refuseBrokenRow(table, "above");
    return square;
  }
  throw whyNoSquare(trimmed(rows, table), table);
}

function trimmed(rows: Row[], { separator, block: { above, lines } }: Table): Row[] {
  const isRuled = above?.isRuled || lines.some((line) => line.isRuled);
  const inner = separator === "|" ? withoutBorders(rows, isRuled) : withoutMargins(rows);
  return withoutSpareRows(inner, above !== undefined);
}

/** An index's heading is the first row, or else the words above it. */
function lessIndex({ rows, separator, block: { above } }: Table): Row[] | undefined {
  const headed = above ? [rows, [{ line: above, fields: splitLine(above, separator) }, ...rows]] : [rows];
  for (const all of headed) {
    const [heading, ...body] = separator === "|" ? withoutBorders(all, true) : all;
    const indexed = withoutIndex(heading.fields, body);
    if (indexed) return indexed;
  }
  return undefined;
}
