// Why some rows are no square, told at the line that is the cause.

import { LOST_LINE_BREAKS } from "../../common/text.js";
import { plural } from "../../common/words.js";
import { MAX_ORDER } from "../model/limits.js";
import { isCell, Misreading, strangeCell } from "./cells.js";
import { isUnclear } from "./furniture.js";
import type { Block, SortedLine } from "./lines.js";
import { fieldsOf, isEmpty, type Row, type Separator, splitLine, type Table, usualWidth } from "./table.js";
import { cellsAmongWords, resemblesRow } from "./words.js";

export const SIDES = ["above", "below"] as const;
export const NO_SEPARATOR = "Expected rows with spaces, commas or bars between their cells.";
export const ONE_SQUARE = "A text holds one square.";

/** Refuses the neighbour on that side, if it could be a row with a slip in it. */
export function refuseBrokenRow({ rows, separator, block, strays }: Table, side: (typeof SIDES)[number]): void {
  const width = usualWidth(rows);
  const stray = strays[side];
  // Above the rows, a number alone is a label.
  if (stray && (side === "below" || stray.line.holds !== "lone")) throw wrongWidth(stray, "This row", width, separator);
  const words = block[side];
  const fields = words ? splitLine(words, separator) : [];
  const strangers = fields.filter(({ text }) => !isCell(text));
  const cells = fields.filter(({ text }) => text !== "").length - strangers.length;
  // A spreadsheet's title is as wide as a row too, but it is alone in the first column.
  const isAsWide = fields.length === width && (cells > 0 || (strangers.length === 1 && strangers[0] !== fields[0]));
  const isMostlyCells = cells > strangers.length && cells >= width - 1 && cells <= width;
  const isSentence = strangers.some(({ text }) => text.split(/ +/, 3).length > 2);
  if (strangers.length > 0 && !isSentence && (isAsWide || isMostlyCells)) throw strangeCell(strangers[0]);
}

/** `rows` are those of the table, less its furniture. */
export function whyNoSquare(rows: Row[], table: Table): Misreading {
  const { separator, block } = table;
  const width = usualWidth(rows);
  const odd = rows.findIndex(({ fields }) => fields.length !== width);
  if (rows.length < width) for (const side of SIDES) refuseBrokenRow(table, side);
  // A bad cell, such as two with no separator between them, is the likelier cause.
  const stranger = (odd < 0 ? rows : rows.slice(0, odd + 1)).flatMap(
    ({ fields }) => fields.find(({ text }) => !isCell(text)) ?? [],
  );
  if (stranger.length > 0) return strangeCell(stranger[0]);
  if (odd >= 0) return wrongWidth(rows[odd], `Row ${odd + 1}`, width, separator);
  if (width > MAX_ORDER) return tooWide(rows[0]);
  return rows.length < width ? tooFewRows(rows, width, block) : tooManyRows(rows, width);
}

export function tooWide({ fields }: Row): Misreading {
  return new Misreading(
    fields[MAX_ORDER].at,
    `The row has ${plural(fields.length, "cell")}; the limit for the order is ${MAX_ORDER}.`,
  );
}

function wrongWidth({ fields }: Row, name: string, width: number, separator: Separator): Misreading {
  const mayBeMixed = separator === " " && fields.length > width && fields.some(({ text }) => text.includes("/"));
  const advice = mayBeMixed ? ' With mixed numbers such as 2 1/2, part the cells with "|", ";" or tabs.' : "";
  return new Misreading(
    fields[Math.min(width, fields.length - 1)].at,
    `${name} has ${plural(fields.length, "cell")}, expected ${width}.${advice}`,
  );
}

function tooFewRows(rows: Row[], width: number, { below }: Block): Misreading {
  const { line } = rows[rows.length - 1];
  const hasSpareSeparator = rows.every(({ fields }) => fields[width - 1].text === "");
  const advice = hasSpareSeparator ? " If the separator that ends each row is spare, remove it." : "";
  const detail = `The square ends after ${plural(rows.length, "row")} of ${width} cells; it needs ${width}.${advice}`;
  return new Misreading(below?.at ?? line.at + line.text.length + 1, detail);
}

function tooManyRows(rows: Row[], width: number): Misreading {
  const cause = isUnclear(rows[0])
    ? `The first row ${isEmpty(rows[0].fields) ? "is empty" : "may be the order"}, so it is unclear which rows are spare; remove those.`
    : ONE_SQUARE;
  const surplus = rows.slice(width).find(({ fields }) => !isEmpty(fields)) ?? rows[width];
  return new Misreading(
    surplus.fields[0].at,
    `There are ${rows.length} rows of ${plural(width, "cell")}, but a square has ${width}. ${cause}`,
  );
}

/** Blames a line that may be a row in a notation that is not known. */
export function unreadRow(line: SortedLine): Misreading {
  const stranger = fieldsOf(line).find(({ text }) => !isCell(text));
  return stranger ? strangeCell(stranger) : new Misreading(line.at, NO_SEPARATOR);
}

/** Without its line breaks, the last cell of each row runs into the first of the next: n² cells become n² − n + 1. */
export function refuseLostBreaks(lines: SortedLine[], sent: string): void {
  const line = lines.at(0);
  if (!line || line.text !== sent || sent.includes("\\n") || (line.holds === "words" && cellsAmongWords(line) === 0))
    return;
  const cells = fieldsOf(line).length;
  const order = Math.ceil(Math.sqrt(cells));
  if (order > 2 && cells === order * order - order + 1) throw new Misreading(0, LOST_LINE_BREAKS);
}

/** For a text that has no block of cells. */
export function noSquare(lines: SortedLine[]): Misreading {
  const words = lines.filter(({ holds }) => holds === "words");
  const row = words.find(resemblesRow) ?? words.find(cellsAmongWords);
  if (row) return unreadRow(row);
  const detail =
    words.length > 0
      ? "Expected the rows of a square, got only words."
      : "The text is empty; expected the rows of a square.";
  return new Misreading(words.at(-1)?.at ?? 0, detail);
}
