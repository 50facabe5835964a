import { quoteUnreadable } from "../../common/text.js";
import { quote } from "../../common/words.js";
import { isLetter, nameFlaw, namesIn, type WrittenCell } from "../model/blanks.js";
import { FRACTION_SIGNS, readExact } from "../model/notation.js";

/** A piece of the text, and its offset in the whole. */
export interface Field {
  text: string;
  at: number;
}

/** A fault at an offset. Lines and columns are counted only once there is one. */
export class Misreading extends Error {
  constructor(
    readonly at: number,
    detail: string,
  ) {
    super(detail);
  }
}

/** Holds a mixed number together where spaces part cells: it is Unicode's "invisible plus". */
export const JOINER = "\u2064";

const BLANK = /^(\?+|_+|-+|\.+|[□☐◻⬜×]+|None|null|(np\.)?nan|NaN|)$/;
const NUMBER = new RegExp(
  `^[+-]?(\\d+\\.?\\d*(e[+-]?\\d+)?|\\.\\d+(e[+-]?\\d+)?|(\\d+ )?\\d+/[+-]?\\d+|\\d* ?[${FRACTION_SIGNS}])$`,
  "i",
);
const COMMA_DECIMAL = /^[+-]?\d+,\d+$/;
/** These may be decimals, or thousands. */
const THREE_AFTER_COMMA = /^[+-]?[1-9]\d{0,2},\d{3}$/;
const THREE_AFTER_POINT = /^[+-]?[1-9]\d{0,2}\.\d{3}$/;
/** Quotes, and Markdown's bold and code. */
const WRAPPED = /^(["'`]|\*\*)(.*)\1$/;
/** No cell is this long, and the patterns above are slow on what is. */
const LONGEST_CELL = 250;

/** A cell without the space and the wrapping around it. */
export function bare(text: string): string {
  const trimmed = text.trim();
  if (trimmed.length < 2) return trimmed;
  return (WRAPPED.exec(trimmed)?.[2].trim() ?? trimmed).replace(JOINER, " ");
}

export function isNumber(text: string): boolean {
  return text.length > LONGEST_CELL ? /^[\d.]+$/.test(text) : NUMBER.test(text) || COMMA_DECIMAL.test(text);
}

/** Whether this is shaped like a cell, though it may yet pass a limit. */
export function isCell(text: string): boolean {
  return isNumber(text) || text === "*" || BLANK.test(text) || isLetter(text);
}

/** A sign that the writer marks blanks, and so does not leave them empty. */
export function isBlankMark(text: string): boolean {
  return text !== "" && (BLANK.test(text) || text === "x" || text === "X");
}

export function readCells(table: { fields: Field[] }[], separator: string): WrittenCell[][] {
  const rows = table.map(({ fields }) => fields);
  const allowsDecimalComma = separator === ";" || separator === "\t";
  const showsDecimalComma = ({ text }: Field) => COMMA_DECIMAL.test(text) && !THREE_AFTER_COMMA.test(text);
  const usesDecimalComma = allowsDecimalComma && rows.some((row) => row.some(showsDecimalComma));
  const letters = rows.flatMap((row) => row.filter(({ text }) => isLetter(text)));
  const names = letters.map(({ text }) => text);
  const hasNames = namesIn(names).size > 0;
  const grid = rows.map((row) =>
    row.map((field) => {
      const { text } = field;
      if (BLANK.test(text)) return null;
      if (isLetter(text)) return hasNames ? text : null;
      return text === "*" ? text : readNumber(field, usesDecimalComma);
    }),
  );
  const flaw = nameFlaw(names);
  if (flaw) throw new Misreading(letters[flaw.cell].at, flaw.message);
  return grid;
}

function readNumber(field: Field, usesDecimalComma: boolean): number | string {
  const { text, at } = field;
  if (usesDecimalComma ? THREE_AFTER_POINT.test(text) : THREE_AFTER_COMMA.test(text)) {
    throw new Misreading(at, `The number ${quote(text)} could have decimals or thousands; write it so that it cannot.`);
  }
  const spelling = usesDecimalComma && COMMA_DECIMAL.test(text) ? text.replace(",", ".") : text;
  const value = readExact(spelling);
  if (value === undefined) throw strangeCell(field);
  if (typeof value === "string") throw new Misreading(at, value);
  return typeof value === "number" && Math.abs(value) < 1e15 ? value : spelling;
}

export function strangeCell({ text, at }: Field): Misreading {
  const advice = COMMA_DECIMAL.test(text)
    ? " A decimal comma is read only between semicolons or tabs; or write a point."
    : "";
  return new Misreading(
    at,
    `Expected a number, a blank ("?"), "*" or one letter, got ${quoteUnreadable(text)}.${advice}`,
  );
}
