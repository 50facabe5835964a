import type { Budget } from "../../common/budget.js";
import { CAPTION_HEIGHT, Canvas, FONT_SIZE, HEADING_SIZE, type Panel } from "../../common/drawing/canvas.js";
import { INK, type Page } from "../../common/drawing/page.js";
import { indices } from "../../common/grid.js";
import { memberError } from "../../common/input-error.js";
import type { GenerateRequest, Paper } from "../schemas/generate.js";

/** Each paper has its width and height in pixels, 96 to the inch. */
const PAPERS: Record<Paper, [number, number]> = { a4: [794, 1123], letter: [816, 1056] };
/** This is 15 mm, which every printer can leave. */
const MARGIN = 56;
/** Two grids are at least this far apart. */
const GAP = 24;
/** The word "Name" and the line after it are this wide. */
const NAME = { label: 44, line: 230 };
/** A cell that a pupil writes in is 7 mm at a squeeze, 13 mm by choice, and 21 mm at most. */
const CELL = { least: 26, usual: 50, most: 80 };
/** Laying out a line of words or a row of cells costs about this many steps. */
const MARK_STEPS = 500;

/** An arrangement says how the grids stand on a page. */
interface Arrangement {
  columns: number;
  count: number;
  cellSize: number;
}

/** Lays out one side of paper: a heading, some paragraphs, and then grids that never cross its edge. */
export class PageLayout extends Canvas implements Page {
  readonly width: number;
  readonly height: number;

  constructor(paper: Paper, heading: string, paragraphs: string[], asksName = false) {
    super(MARGIN, PAPERS[paper][0] - 2 * MARGIN);
    [this.width, this.height] = PAPERS[paper];
    if (asksName) {
      const [x, y] = [MARGIN + this.span - NAME.line, MARGIN + HEADING_SIZE];
      this.text("Name", x - NAME.label, y, FONT_SIZE);
      this.marks.push({ type: "box", x, y, width: NAME.line, height: 0, ink: INK, thickness: 1 });
    }
    this.paragraph(heading, HEADING_SIZE, true);
    this.bottom += GAP / 3;
    for (const paragraph of paragraphs) this.paragraph(paragraph);
    this.bottom += GAP / 3;
  }

  /** Arranges as many grids as fit with cells of this size, and captions of this width. */
  whatFits(order: number, cellSize: number, captionWidth = 0): Arrangement {
    const columns = Math.max(1, Math.floor((this.span + GAP) / (Math.max(order * cellSize, captionWidth) + GAP)));
    const room = this.height - MARGIN - this.bottom;
    const rows = Math.floor((room + GAP) / (order * cellSize + CAPTION_HEIGHT + GAP));
    return { columns, count: columns * rows, cellSize };
  }

  /** Arranges the puzzles of a sheet, with the largest cells that leave room for as many as are wanted. */
  arrange({ order, count = 1, perSheet }: GenerateRequest): Arrangement {
    const smallest = this.whatFits(order, CELL.least);
    // A list of very long numbers can fill the page by itself.
    const most = Math.max(1, smallest.count);
    if (perSheet !== undefined && perSheet > most) {
      throw memberError(["perSheet"], `A sheet holds at most ${most} such puzzles, got ${perSheet}.`);
    }
    const largestFirst = indices(CELL.most - CELL.least).map((less) => this.whatFits(order, CELL.most - less));
    // Even the largest squares stand two abreast.
    const usual =
      largestFirst.find((way) => way.cellSize <= CELL.usual && way.count > 1 && way.columns > 1) ?? smallest;
    const wanted = perSheet ?? Math.max(1, Math.min(count, usual.count));
    const { columns, cellSize } = largestFirst.find((way) => way.count >= wanted) ?? smallest;
    return { columns: Math.min(columns, wanted), count: wanted, cellSize };
  }

  place(panels: Panel[], { columns, cellSize }: Arrangement, budget: Budget): this {
    const top = this.bottom;
    for (const [index, panel] of panels.entries()) {
      const left = MARGIN + Math.floor(((index % columns) * (this.span + GAP)) / columns);
      const rowHeight = panel.tiles.length * cellSize + CAPTION_HEIGHT + GAP;
      this.panel(panel, left, top + Math.floor(index / columns) * rowHeight, cellSize);
    }
    budget.spend(MARK_STEPS * this.marks.length);
    return this;
  }

  /** Gives the page without its unused foot, which on a screen is only in the way. */
  trimmed(): Page {
    return { width: this.width, height: Math.ceil(this.bottom + MARGIN), marks: this.marks };
  }
}
