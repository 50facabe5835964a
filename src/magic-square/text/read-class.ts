import { toRows } from "../../common/grid.js";
import { tooManyCells } from "../../common/input-error.js";
import { MAX_CELLS, MAX_GRIDS } from "../../common/limits.js";
import type { Notes } from "../../common/notes.js";
import { noteSkipped } from "../../common/text.js";
import { grouped } from "../../common/words.js";
import type { WrittenCell } from "../model/blanks.js";
import { noSquare, unreadRow } from "./blame.js";
import { Misreading } from "./cells.js";
import { findGrid } from "./find-grid.js";
import { withoutBorders } from "./furniture.js";
import { type Block, blocksIn, type SortedLine } from "./lines.js";
import { reading } from "./read-text.js";
import { separatorOf, splitLines } from "./table.js";
import { unreadSquareIn } from "./words.js";

/** The most squares that a request may have, at the largest order that so many can have, with their names. */
const MOST_LINES = 12 * MAX_GRIDS;

const INITIALS = /^\s*[A-WYZ] [A-Z]\s*$/;

/** Reads squares one after another, with words or empty lines between them, or nothing. */
export function readGrids(text: string, notes: Notes): WrittenCell[][][] {
  return reading(text, MOST_LINES, (lines) => {
    const hasRows = lines.some(({ holds }) => holds === "cells");
    const isTitle = (line: SortedLine) =>
      line.holds === "words" ||
      (hasRows && line.holds === "lone" && !line.text.includes("\t")) ||
      INITIALS.test(line.text);
    const passed = lines.filter(isTitle);
    const grids: WrittenCell[][][] = [];
    let cells = 0;
    for (const block of blocksIn(lines, isTitle).flatMap(squaresIn)) {
      const { grid, skipped } = findGrid(block, notes);
      const [{ at }] = block.lines;
      passed.push(...skipped);
      cells += grid.length ** 2;
      if (cells > MAX_CELLS) throw new Misreading(at, tooManyCells(cells, MAX_CELLS, "a request"));
      if (grids.push(grid) > MAX_GRIDS)
        throw new Misreading(at, `There are too many squares; the limit is ${grouped(MAX_GRIDS)}.`);
    }
    // A number alone among words is more likely the size of something unreadable than a square of order 1.
    if (grids.length === 0 || (!hasRows && passed.length > 0)) throw noSquare(lines);
    // To pass over one pupil's square would give the next one's verdict to that pupil.
    passed.sort((a, b) => a.at - b.at);
    const unread = unreadSquareIn(passed, false);
    if (unread) throw unreadRow(unread);
    noteSkipped(passed, notes);
    return grids;
  });
}

/** Cuts a block into its squares: at gaps, then at a spreadsheet's empty rows, then after as many rows as it has columns. */
function squaresIn({ lines, above, below }: Block): Block[] {
  if (lines.every(({ holds }) => holds === "empty")) {
    // Fewer rows are only a gap, and spare ones at the end can give no pupil the verdict of another.
    if (!below || widthOf(lines) < 3 || lines.length < widthOf(lines)) return [];
    throw new Misreading(
      lines[0].at,
      'These empty rows may be a square or only a gap; write "?" in their cells, or remove them.',
    );
  }
  const isDoubleSpaced = lines.length % widthOf(lines) === 0 && lines.slice(1).every(({ followsGap }) => followsGap);
  const paragraphs: SortedLine[][] = [];
  for (const line of lines) {
    if (paragraphs.length === 0 || (line.followsGap && !isDoubleSpaced)) paragraphs.push([]);
    paragraphs[paragraphs.length - 1].push(line);
  }
  const squares = paragraphs
    .flatMap((part) =>
      part.length <= widthOf(part) ? [part] : blocksIn(part, ({ holds }) => holds === "empty").map((run) => run.lines),
    )
    .flatMap((part) => {
      const width = widthOf(part);
      return part.length > width + 1 && part.length % width === 0 ? toRows(part, width) : [part];
    });
  return squares.map((part) => ({
    lines: part,
    above: part === squares[0] ? above : undefined,
    below: part === squares.at(-1) ? below : undefined,
  }));
}

function widthOf(lines: SortedLine[]): number {
  const separator = separatorOf(lines);
  const first = splitLines(lines.slice(0, 1), separator);
  return (separator === "|" ? withoutBorders(first, true) : first)[0].fields.length;
}
