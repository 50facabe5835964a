// What a table has around its cells. Each function gives the rows without one such thing, or else as they are.

import { isLetter } from "../model/blanks.js";
import { type Field, isBlankMark, isNumber, Misreading } from "./cells.js";
import { isDashed } from "./lines.js";
import { isEmpty, type Row, usualWidth } from "./table.js";

const widthOf = (rows: Row[]) => rows[0].fields.length;
const withFields = (rows: Row[], change: (fields: Field[]) => Field[]) =>
  rows.map(({ line, fields }) => ({ line, fields: change(fields) }));
const marksBlanks = (rows: Row[]) => rows.some(({ fields }) => fields.some(({ text }) => isBlankMark(text)));

export function isSquare(rows: Row[]): boolean {
  return rows.length > 0 && rows.every(({ fields }) => fields.length === rows.length);
}

/** A bar at either end of a row. Where the table is square with them, the empty ends may be blanks instead. */
export function withoutBorders(rows: Row[], isRuled: boolean): Row[] {
  const isBarred = (end: 0 | -1) => {
    const open = rows.filter(({ fields }) => fields.at(end)?.text !== "").length;
    // One bar that was left off shows as a short row.
    return open === 0 || (2 * open < rows.length && rows.some(({ fields }) => fields.length !== widthOf(rows)));
  };
  const [left, right] = [isBarred(0), isBarred(-1)];
  if (isSquare(rows) && !(left && right && widthOf(rows) > 2 && (isRuled || marksBlanks(rows)))) return rows;
  return withFields(rows, (fields) =>
    fields.slice(
      left && fields[0].text === "" && fields.length > 1 ? 1 : 0,
      right && fields.at(-1)?.text === "" && fields.length > 2 ? -1 : undefined,
    ),
  );
}

/** Where the written cells make a full square with its blanks marked, the empty ones are only margins and spacing. */
export function withoutMargins(rows: Row[]): Row[] {
  const written = rows.filter(({ fields }) => !isEmpty(fields));
  const cells = withFields(written, (fields) => fields.filter(({ text }) => text !== ""));
  const columnsOf = ({ fields }: Row) => String(fields.flatMap(({ text }, column) => (text === "" ? [] : column)));
  if (written.length < 2 || !isSquare(cells) || (isSquare(rows) && cells.length === rows.length)) return rows;
  if (written.some((row) => columnsOf(row) !== columnsOf(written[0]))) return rows;
  // In a table that is square as it stands, 0 may be a number and "*" the one cell that is asked for.
  const hasOtherMark =
    rows.length !== widthOf(rows) &&
    cells.some(({ fields }) => fields.some(({ text }) => text === "0" || text === "*"));
  return marksBlanks(cells) || hasOtherMark ? cells : rows;
}

/** A spreadsheet's empty rows below the square; or above it, under a title, with perhaps the order in the first. */
export function withoutSpareRows(rows: Row[], hasTitle: boolean): Row[] {
  const order = widthOf(rows);
  if (rows.length <= order) return rows;
  const isSpare = ({ fields }: Row) => fields.length === order && isEmpty(fields);
  if (!isUnclear(rows[0]) && rows.slice(order).every(isSpare)) return rows.slice(0, order);
  const isPreamble = (row: Row, index: number) => (isSpare(row) ? hasTitle : index === 0 && isUnclear(row));
  return !isSpare(rows[rows.length - 1]) && rows.slice(0, -order).every(isPreamble) ? rows.slice(-order) : rows;
}

/** Whether a first row may be no row at all: it is empty, or holds just the order. */
export function isUnclear({ fields: [first, ...others] }: Row): boolean {
  return isEmpty(others) && (first.text === "" || first.text === String(others.length + 1));
}

/** A first column that counts the rows, where it or the heading is letters, or both count from 0 as pandas writes them. */
export function withoutIndex(heading: Field[], rows: Row[]): Row[] | undefined {
  const order = rows.length;
  if (order < 2 || rows.some(({ fields }) => fields.length !== order + 1)) return undefined;
  const names = heading.slice(-order).map(({ text }) => text);
  if (heading.length < order || heading.length > order + 1 || (heading.length > order && isNumber(heading[0].text)))
    return undefined;
  const index = rows.map(({ fields }) => fields[0].text);
  const countsFrom = (first: string, texts: string[]) =>
    texts.every(
      (text, step) =>
        text === (isLetter(first) ? String.fromCharCode(first.charCodeAt(0) + step) : String(Number(first) + step)),
    );
  const isNamed = names.every((name) => /^\p{L}/u.test(name) && !isBlankMark(name));
  const isNumbered = heading.length === order || heading[0].text === "" || isLetter(heading[0].text);
  if (isNumbered && order > 2 && countsFrom("1", names) && countsFrom("1", index)) {
    throw new Misreading(
      heading[0].at,
      "This row and the first column may number the square or be a part of it; remove them, or fill the corner.",
    );
  }
  const counts = (texts: string[]) => /^[01a-zA-Z]$/.test(texts[0]) && countsFrom(texts[0], texts);
  const isIndexed =
    counts(index) && (isNamed || (isNumbered && counts(names) && (isLetter(index[0]) || index[0] + names[0] === "00")));
  return isIndexed ? withFields(rows, (fields) => fields.slice(1)) : undefined;
}

/** A line such as `- - - - -` is a row of blanks if it is as wide as the others, and else a rule. */
export function withoutSpacedRules(rows: Row[]): Row[] {
  const others = rows.filter(({ line }) => !isDashed(line));
  if (others.length === 0 || others.length === rows.length) return rows;
  const width = usualWidth(others);
  return rows.filter(({ line, fields }) => !isDashed(line) || fields.length === width);
}
