import { LOST_LINE_BREAKS } from "../../common/text.js";
import { grouped, plural } from "../../common/words.js";
import { MAX_ORDER } from "../limits.js";
import type { CountRequest } from "../schemas.js";
import { errorAt, type Field, isBlankMark, isWrittenCell, readCells, strangeCell } from "./cells.js";
import { type Page, readPage } from "./page.js";
import { detectSeparator, isEmptyRow, type Separator, splitLine } from "./table.js";

/** Reads a square as people write one: in plain rows, from a spreadsheet, or as a Markdown table. */
export function readGrid(text: string): CountRequest["grid"] {
  const page = readPage(text);
  const separator = detectSeparator(page.lines);
  const allowsDecimalComma = separator === ";" || separator === "\t";
  const table = splitTable(page, separator);
  if (table.length === 1 && table[0].length > 1 && !page.heading) throw errorAt(table[0][0], LOST_LINE_BREAKS);
  const rows = withoutMargins(table, separator, page);
  requireRectangle(rows, allowsDecimalComma);
  requireTrueTitle(page, rows, separator);
  return readCells(fitSquare(rows, page), allowsDecimalComma);
}

/** Empty lines are skipped, but among tab-separated rows a line with as many tabs is a row of blanks. */
function splitTable({ lines }: Page, separator: Separator): Field[][] {
  const rows = lines.map((line) => ({ isWritten: line.text.trim() !== "", fields: splitLine(line, separator) }));
  const width = (rows.find(({ isWritten }) => isWritten) ?? rows[0]).fields.length;
  return rows
    .filter(({ isWritten, fields }) => isWritten || (separator === "\t" && fields.length === width))
    .map(({ fields }) => fields);
}

function withoutMargins(rows: Field[][], separator: Separator, { heading, isRuled }: Page): Field[][] {
  if (separator === "|") {
    const hasBorder = (row: Field[]) => row.length > 2 && row[0].text === "" && row[row.length - 1].text === "";
    const isBordered = rows.every(hasBorder) && (isRuled || rows[0].length !== rows.length);
    const trim = (row: Field[]) => (isBordered && hasBorder(row) ? row.slice(1, -1) : row);
    const body = rows.map(trim);
    // Markdown demands a heading, so people put the first row there.
    return heading && body.length === body[0].length - 1 ? [trim(splitLine(heading, "|")), ...body] : body;
  }
  // Where the blanks are marked, empty cells around a square are indentation or closing separators.
  const written = rows.filter((row) => !isEmptyRow(row));
  const start = written[0]?.findIndex(({ text }) => text !== "");
  const isInside = (column: number) => column >= start && column < start + written.length;
  const isFramed = written.every((row) => row.every(({ text }, column) => isInside(column) === (text !== "")));
  const marksBlanks = written.some((row) => row.some(({ text }) => isBlankMark(text) && text !== "0" && text !== "*"));
  const isPadded = isFramed && marksBlanks && rows.length < rows[0].length;
  return isPadded ? written.map((row) => row.slice(start, start + written.length)) : rows;
}

/** Blames the first row that differs from the most, unless a bad cell above it is the likelier cause. */
function requireRectangle(rows: Field[][], allowsDecimalComma: boolean): void {
  if (rows.every((row) => row.length === rows[0].length)) return;
  const lengths = rows.map((row) => row.length).sort((a, b) => a - b);
  const width = lengths.includes(rows.length) ? rows.length : lengths[rows.length >> 1];
  const odd = rows.findIndex((row) => row.length !== width);
  readCells(rows.slice(0, odd + 1), allowsDecimalComma);
  const place = rows[odd][Math.min(width, rows[odd].length - 1)];
  throw errorAt(place, `Row ${odd + 1} has ${plural(rows[odd].length, "cell")}, expected ${width}.`);
}

/** A skipped line that is shaped like a row, where there is room for one, is a row with a word in it. */
function requireTrueTitle({ lastTitle }: Page, rows: Field[][], separator: Separator): void {
  const width = rows[0].length;
  if (!lastTitle || (rows.length >= width && !isEmptyRow(rows[width - 1]))) return;
  const fields = splitLine(lastTitle, separator);
  const stranger = fields.find(({ text }) => text !== "" && !isWrittenCell(text));
  if (stranger && fields.length === width && fields.some(({ text }) => isWrittenCell(text)))
    throw strangeCell(stranger);
}

function fitSquare(table: Field[][], { lastTitle, statedOrder }: Page): Field[][] {
  const order = table[0].length;
  if (order > MAX_ORDER)
    throw errorAt(table[0][MAX_ORDER], `The row has ${order} cells; the limit for the order is ${grouped(MAX_ORDER)}.`);
  if (statedOrder && Number(statedOrder.text) !== order) {
    throw errorAt(
      statedOrder,
      `This line gives the order as ${statedOrder.text.slice(0, 20)}, but the rows have ${plural(order, "cell")}.`,
    );
  }
  const last = table[table.length - 1];
  if (table.length < order) {
    throw errorAt(
      { line: last[0].line + 1, column: 1 },
      `The text ends after ${plural(table.length, "row")} of ${order} cells; a square needs ${order}.`,
    );
  }
  const [above, below] = [table.slice(0, table.length - order), table.slice(order)];
  if (below.every(isEmptyRow) && (!isEmptyRow(table[0]) || below.length === 0)) return table.slice(0, order);
  const isPreamble = (row: Field[]) =>
    isEmptyRow(row)
      ? lastTitle !== undefined
      : row === table[0] && row[0].text === String(order) && isEmptyRow(row.slice(1));
  if (!isEmptyRow(last) && above.every(isPreamble)) return table.slice(-order);
  const cause = isEmptyRow(table[0])
    ? "The first row is empty, so it is unclear which rows are spare; remove those."
    : "A text holds one square.";
  const surplus = below.find((row) => !isEmptyRow(row)) ?? below[0];
  throw errorAt(
    surplus[0],
    `There are ${table.length} rows of ${plural(order, "cell")}, but a square has ${order}. ${cause}`,
  );
}
