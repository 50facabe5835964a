// What a table has along its edges: borders, rulers and margins.

import { isEmpty, type Row, textsOf } from "./rows.js";

/** The bars that open and close the rows. One that was left off shows as a short row. */
export function withoutBorders(rows: Row[]): Row[] {
  const barred = rows.filter(({ separator }) => separator === "|");
  const isRagged = barred.some(({ cells }) => cells.length !== barred[0].cells.length);
  const [left, right] = [0, -1].map((end) => {
    const open = barred.filter(({ cells }) => cells.at(end)?.text !== "").length;
    return open === 0 || (isRagged && 2 * open < barred.length);
  });
  return rows.map((row) => {
    const start = left && row.cells[0].text === "" ? 1 : 0;
    const end = right && row.cells.at(-1)?.text === "" && row.cells.length > 2 ? -1 : undefined;
    return row.separator === "|" ? { ...row, cells: row.cells.slice(start, end) } : row;
  });
}

/** Whether these count from 0, 1 or A. A long ruler may show only its last digits. */
function counts(marks: string[]): boolean {
  const [first] = marks;
  if (marks.length < 2) return false;
  if (/^a$/i.test(first)) return marks.every((text, step) => text === String.fromCharCode(first.charCodeAt(0) + step));
  const isNext = (text: string, value: number) => /^\d+$/.test(text) && [value, value % 10].includes(Number(text));
  return /^0?[01]$/.test(first) && marks.every((text, step) => isNext(text, Number(first) + step));
}

/** The marks by which a row counts the columns, if it does. Its corner may be empty, or hold a name. */
export function rulerIn(row: Row): string[] | undefined {
  if (row.matrix || /\d:/.test(row.label)) return undefined;
  const texts = textsOf(row).join("\n").trim().split("\n");
  // With no separator, each character is a mark.
  const marks = texts.length === 1 && texts[0].length > 2 ? [...texts[0].slice(0, 2000)] : texts;
  return [marks, /^\p{L}/u.test(texts[0]) ? texts.slice(1) : []].find(counts);
}

/** A way to read a table with rulers: the rows inside, and the marks along the top or the bottom, and down the side. */
export interface Ruled {
  rows: Row[];
  ruler?: Row;
  across: string[];
  down: string[];
}

/** Every such reading. A ruler may have a copy on the opposite edge. Each puzzle knows which could be its own cells. */
export function* readingsWithRulers(table: Row[]): Generator<Ruled> {
  const ends = [table[0], table[table.length - 1]];
  for (const ruler of [...ends, undefined]) {
    const across = ruler ? rulerIn(ruler) : [];
    const body = table.filter((row) => !ends.includes(row) || row.text.trim() !== ruler?.text.trim());
    if (!across || body.length === 0) continue;
    if (ruler) yield { rows: body, ruler, across, down: [] };
    const down = body.map(({ cells }) => (cells.length > 1 ? cells[0].text : ""));
    // On a chessboard the rows count upwards.
    if (!counts(down) && !counts(down.toReversed())) continue;
    const cut = (end?: number) => body.map((row) => ({ ...row, cells: row.cells.slice(1, end) }));
    const hasCopy = body.every(({ cells }) => cells.length > 2 && cells[0].text === cells.at(-1)?.text);
    if (hasCopy) yield { rows: cut(-1), ruler, across, down };
    yield { rows: cut(), ruler, across, down };
  }
}

/** The written cells, if all the empty ones are margins, gaps between rows, or tabs that only make space. */
export function withoutMargins(rows: Row[], isSpacing: boolean): Row[] | undefined {
  const written = rows.filter((row) => !isEmpty(row));
  const patternOf = ({ cells }: Row) => cells.map(({ text }) => (text ? "x" : ",")).join("");
  const patterns = new Set(written.map((row) => patternOf(row).replace(/(?<!,),+$/, "")));
  if (!isSpacing && !/^,*x+$/.test([...patterns].join(" "))) return undefined;
  return written.map((row) => ({ ...row, cells: row.cells.filter(({ text }) => text !== "") }));
}
