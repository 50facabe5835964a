import type { Budget } from "../../common/budget.js";
import { FONT_SIZE } from "../../common/drawing/canvas.js";
import { widthOf } from "../../common/drawing/lettering.js";
import type { Page } from "../../common/drawing/page.js";
import { drawPages, reservePicture } from "../../common/drawing/svg.js";
import { indices, toRows } from "../../common/grid.js";
import { memberError } from "../../common/input-error.js";
import type { Notes } from "../../common/notes.js";
import { capitalize, NO_SOLUTION } from "../../common/words.js";
import type { Answer } from "../../requests/operation.js";
import { makeSet, readAsked } from "../generate.js";
import { hasOwnNumbers } from "../generation/random-squares.js";
import { sumOf } from "../model/sums.js";
import type { GenerateRequest } from "../schemas/generate.js";
import { instructionsFor, spellerFor } from "./instructions.js";
import { type Arrangement, PageLayout } from "./page-layout.js";
import { tilesOf } from "./squares.js";

/** A cell that a pupil writes in is 7 mm at a squeeze, 13 mm by choice, and 21 mm at most. */
const CELL = { least: 26, usual: 50, most: 80 };
/** A key is only read, and its smallest cells still show a fraction. */
const KEY_CELL = 35;
/** This is a few seconds of drawing. Forty sheets of six puzzles of order 8, with their keys, come to a third of it. */
const MAX_CLASS_SET_CELLS = 100_000;

/** Draws the sheets one below another, and then the keys, with cut lines between. */
export function pictureOfWorksheet(request: GenerateRequest, budget: Budget, notes: Notes): Answer {
  const { title, pages, outcome } = makePages(request, budget, notes);
  const trimmed = pages.map((page) => page.trimmed());
  return { body: drawPages(title, trimmed), outcome };
}

/** Lays out a page for each sheet, and then the keys on pages of their own. */
export function classSet(request: GenerateRequest, budget: Budget, notes: Notes): Answer<Page[]> {
  const { pages, outcome } = makePages(request, budget, notes, MAX_CLASS_SET_CELLS);
  return { body: pages, outcome };
}

/** Lays out the whole set. If time runs out the budget throws, since a teacher could hand out a short set unawares. */
function makePages(request: GenerateRequest, budget: Budget, notes: Notes, mostCells?: number) {
  const { order, count = 1, difficulty = "easy", paper = "a4" } = request;
  // Each puzzle is drawn twice.
  reservePicture(2 * count * order * order, budget, mostCells);
  const asked = readAsked(request, budget);
  const speller = spellerFor(request, asked);
  const instructions = instructionsFor(asked, speller);
  const title = `${capitalize(asked.kind.endsWith("magic") ? asked.kind : `${asked.kind} magic`)} squares`;
  const sheetHead = (sheet: number) => new PageLayout(paper, `${title}: sheet ${sheet}`, instructions, true);
  const onSheet = arrangeSheet(sheetHead(1), request);

  const { status: outcome, seed, made } = makeSet(request, asked, budget, notes);
  if (outcome === "timeout") budget.giveUp();
  if (made.length === 0)
    return { title, outcome, pages: [new PageLayout(paper, title, [NO_SOLUTION.trim(), ...notes.sentences])] };
  const sheets = toRows(made, onSheet.count);
  const pages = sheets.map((puzzles, sheet) => {
    const panels = puzzles.map((puzzle, index) => {
      const caption = `${index + 1}.${hasOwnNumbers(asked) ? " Sum: _____" : ""}`;
      return { caption, tiles: toRows(tilesOf(puzzle.clues, puzzle.clues, speller), order) };
    });
    return sheetHead(sheet + 1).place(panels, onSheet, budget);
  });

  const keyHead = () => new PageLayout(paper, `Answer key (${difficulty}, seed ${seed})`, []);
  const answers = sheets.flatMap((puzzles, sheet) =>
    puzzles.map(({ clues, solution }, index) => {
      const sum = hasOwnNumbers(asked) ? ` Sum ${speller(sumOf(solution, indices(order)))}` : "";
      const caption = `${sheets.length > 1 ? `Sheet ${sheet + 1}, no. ` : ""}${index + 1}.${sum}`;
      return { caption, tiles: toRows(tilesOf(solution, clues, speller), order) };
    }),
  );
  const widest = Math.max(...answers.map(({ caption }) => widthOf(caption, FONT_SIZE)));
  const onKey = keyHead().whatFits(order, KEY_CELL, widest);
  for (const panels of toRows(answers, onKey.count)) pages.push(keyHead().place(panels, onKey, budget));
  return { title, outcome, pages };
}

function arrangeSheet(page: PageLayout, { order, count = 1, perSheet }: GenerateRequest): Arrangement {
  const smallest = page.whatFits(order, CELL.least);
  // A list of very long numbers can fill the page by itself.
  const most = Math.max(1, smallest.count);
  if (perSheet !== undefined && perSheet > most) {
    throw memberError(["perSheet"], `A sheet holds at most ${most} such puzzles, got ${perSheet}.`);
  }
  const largestFirst = indices(CELL.most - CELL.least).map((less) => page.whatFits(order, CELL.most - less));
  // Even the largest squares stand two abreast.
  const usual = largestFirst.find((way) => way.cellSize <= CELL.usual && way.count > 1 && way.columns > 1) ?? smallest;
  const wanted = perSheet ?? Math.max(1, Math.min(count, usual.count));
  const { columns, cellSize } = largestFirst.find((way) => way.count >= wanted) ?? smallest;
  return { columns: Math.min(columns, wanted), count: wanted, cellSize };
}
