import { MAX_CELLS } from "../../common/limits.js";
import { grouped } from "../../common/words.js";
import { MAX_ORDER } from "../model/limits.js";
import { bare, type Field, isCell, Misreading } from "./cells.js";
import { type Block, isDashed, type SortedLine } from "./lines.js";

export type Separator = "|" | "&" | ";" | "," | "\t" | " ";

/** A line, cut into its cells. */
export interface Row {
  line: SortedLine;
  fields: Field[];
}

/** The rows of a block, and what stands around them. */
export interface Table {
  rows: Row[];
  separator: Separator;
  block: Block;
  strays: { above?: Row; below?: Row };
}

/** All the cells of a request, with an index and borders. */
const MOST_FIELDS = 1.2 * MAX_CELLS;

/** Chosen by most of the grid's own lines, so that no comma in a line beside it changes anything. */
export function separatorOf(lines: SortedLine[]): Separator {
  const written = lines.filter((line) => line.text.trim() !== "" && !isDashed(line));
  const rows = written.filter(({ holds, text }, index) => holds !== "lone" || (index > 0 && text.includes("\t")));
  const isUsual = (mark: string) => 2 * rows.filter(({ text }) => text.includes(mark)).length > rows.length;
  const mark = (["|", "&", ";"] as const).find(isUsual);
  if (mark) return mark;
  if (isTabTable(rows.length > 0 ? rows : lines)) return "\t";
  // Tabs may have been trimmed from a table's end. To read it by its spaces would drop its empty row, and a column with it.
  const full = lines.filter(({ text }) => text.split("\t", 2 * MAX_ORDER).length === lines.length);
  if (isUsual("\t") && full.some(({ text }) => text.trim()) && full.some(({ text }) => !text.trim())) return "\t";
  return isUsual(",") && !hasSpacedDecimals(rows) ? "," : " ";
}

/** Tabs part cells, empty ones too, only if every row has equally many and no cell holds two values. */
function isTabTable(lines: SortedLine[]): boolean {
  const cellsOf = ({ text }: SortedLine) => text.split("\t", 2 * MAX_ORDER);
  const width = cellsOf(lines[0]).length;
  const holdsOneValue = (cell: string) => isCell(bare(cell));
  return width > 1 && lines.every((line) => cellsOf(line).length === width && cellsOf(line).every(holdsOneValue));
}

/** As in `0,2 0,7 ?`, where it is the spaces that part the cells. */
function hasSpacedDecimals(lines: SortedLine[]): boolean {
  const words = lines[0].text.trim().split(/\s+/, 2 * MAX_ORDER);
  return words.length > 1 && words.every((word) => isCell(bare(word)));
}

/** Empty lines are skipped, but among tab-separated rows a line with as many tabs is a row of blanks. */
export function splitLines(lines: SortedLine[], separator: Separator): Row[] {
  let room = MOST_FIELDS;
  const rows = lines.map((line) => {
    const fields = splitLine(line, separator, room);
    room -= fields.length;
    return { line, fields };
  });
  const isWritten = ({ line }: Row) => line.text.trim() !== "";
  const model =
    rows.find((row) => isWritten(row) && row.fields.length === rows.length) ?? rows.findLast(isWritten) ?? rows[0];
  return rows.filter(
    (row) => row === model || isWritten(row) || (separator === "\t" && row.fields.length === model.fields.length),
  );
}

export function splitLine({ text, at }: Field, separator: Separator, room = MOST_FIELDS): Field[] {
  const fields: Field[] = [];
  const add = (start: number, end: number) => {
    if (fields.length === room)
      throw new Misreading(at + start, `There are too many cells; the limit is ${grouped(MAX_CELLS)}.`);
    const padded = text.slice(start, end);
    fields.push({
      text: bare(padded),
      at: at + start + (padded.trim() ? padded.length - padded.trimStart().length : 0),
    });
  };
  if (separator === " ") {
    for (let start = 0, end = 0; end <= text.length; end++) {
      if (end < text.length && text[end] !== " " && text[end] !== "\t") continue;
      if (end > start) add(start, end);
      start = end + 1;
    }
    if (fields.length === 0) add(0, 0);
    return fields;
  }
  let start = 0;
  let isInQuotes = false;
  for (let offset = 0; offset < text.length; offset++) {
    if (text[offset] === '"') isInQuotes = !isInQuotes;
    if (text[offset] !== separator || isInQuotes) continue;
    add(start, offset);
    start = offset + 1;
  }
  add(start, text.length);
  return fields;
}

/** A line cut by whichever separator it shows itself. */
export function fieldsOf(line: SortedLine): Field[] {
  return splitLine(line, separatorOf([line]));
}

export function isEmpty(fields: Field[]): boolean {
  return fields.every(({ text }) => text === "");
}

/** The width that most rows have. A tie goes to that of a square, then to the greater. */
export function usualWidth(rows: Row[]): number {
  const votes = new Map<number, number>();
  for (const { fields } of rows) votes.set(fields.length, (votes.get(fields.length) ?? 0) + 1);
  const merit = ([width, count]: [number, number]) => (width === 1 ? 0 : count + (width === rows.length ? 0.5 : 0));
  return [...votes].sort((a, b) => merit(b) - merit(a) || b[0] - a[0])[0][0];
}
