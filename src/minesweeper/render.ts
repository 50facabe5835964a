import type { Cell } from "../common/grid.js";
import { DOT, MINE, ZERO } from "./board.js";
import { dialectNamed } from "./dialects.js";
import { outputHeading } from "./print-text.js";
import type { Board, RenderedBoard, RenderReply, RenderRequest } from "./schemas.js";

type Reveal = NonNullable<RenderRequest["reveal"]>;

const NEWLINE = "\n".charCodeAt(0);

// A cell is one byte: the number of mines around it, and these flags.
const COUNT = 0x0f;
const MINED = 0x10;
const OPEN = 0x20;
const BORDER = 0x40;

/** Draws each board as its player sees it. */
export function render(request: RenderRequest): RenderReply {
  const dialect = dialectNamed(request.dialect);
  const reveal = request.reveal ?? (dialect.holds === "fields" ? "all" : "touched");
  const headings = request.boards.map((_, index) => outputHeading(index, dialect));
  // Every board is printed into one buffer and the rows are slices of it: far quicker than joining strings.
  const painter = new Painter(request.boards, headings);
  const boards = request.boards.map((board, index) => painter.paint(board, headings[index], reveal));
  const text = painter.output.toString("latin1");
  let offset = 0;
  for (const [index, { rows, height, width }] of boards.entries()) {
    offset += headings[index].length;
    for (let row = 0; row < height; row++, offset += width + 1) rows[row] = text.slice(offset, offset + width);
  }
  return { boards, dialect: dialect.name, text };
}

class Painter {
  readonly output: Buffer;
  private written = 0;
  /** The board in hand, inside a border one cell wide so that no neighbour needs a bounds check. */
  private readonly cells: Uint8Array;
  private stride = 0;

  constructor(boards: Board[], headings: string[]) {
    let length = 0;
    let largest = 0;
    for (const [index, { mines }] of boards.entries()) {
      length += headings[index].length + mines.length * (mines[0].length + 1);
      largest = Math.max(largest, (mines.length + 2) * (mines[0].length + 2));
    }
    this.output = Buffer.allocUnsafe(length);
    this.cells = Buffer.allocUnsafe(largest);
  }

  paint({ mines, touched = [] }: Board, heading: string, reveal: Reveal): RenderedBoard {
    const height = mines.length;
    const width = mines[0].length;
    this.stride = width + 2;
    this.cells.fill(0, 0, (height + 2) * this.stride);
    const mineCount = this.layMines(mines);
    const exploded = this.touch(touched);
    if (reveal === "flood") this.flood(height);
    for (let at = 0; at < heading.length; at++) this.output[this.written++] = heading.charCodeAt(at);
    const openCount = this.print(height, width, reveal === "all" ? ANSWER_KEY : exploded ? AFTER_LOSS : IN_PLAY);
    const status = exploded ? "lost" : openCount + mineCount === height * width ? "won" : "playing";
    return { height, width, status, rows: new Array(height), mineCount, openCount, exploded };
  }

  private layMines(mines: string[]): number {
    const { cells, stride } = this;
    let mineCount = 0;
    for (let row = 0; row < mines.length; row++) {
      const marks = mines[row];
      for (let column = 0, cell = (row + 1) * stride + 1; column < marks.length; column++, cell++) {
        if (marks.charCodeAt(column) !== MINE) continue;
        mineCount++;
        cells[cell] |= MINED;
        for (let middle = cell - stride; middle <= cell + stride; middle += stride) {
          cells[middle - 1]++;
          cells[middle]++;
          cells[middle + 1]++;
        }
      }
    }
    return mineCount;
  }

  /** Opens the touched safe cells, and gives the first touched mine. */
  private touch(touched: string[]): Cell | null {
    const { cells, stride } = this;
    let exploded: Cell | null = null;
    for (let row = 0; row < touched.length; row++) {
      const marks = touched[row];
      for (let column = 0, cell = (row + 1) * stride + 1; column < marks.length; column++, cell++) {
        if (marks.charCodeAt(column) === DOT) continue;
        if (cells[cell] & MINED) exploded ??= { row, column };
        else cells[cell] |= OPEN;
      }
    }
    return exploded;
  }

  /** Opens all around each open 0. The stack is explicit, since one flood may be a million cells deep. */
  private flood(height: number): void {
    const { cells, stride } = this;
    const end = (height + 1) * stride;
    cells.fill(BORDER, 0, stride).fill(BORDER, end, end + stride);
    for (let edge = stride; edge <= end; edge += stride) cells[edge - 1] = cells[edge] = BORDER;
    const zeros: number[] = [];
    for (let cell = stride; cell < end; cell++) if (cells[cell] === OPEN) zeros.push(cell);
    for (let zero = zeros.pop(); zero !== undefined; zero = zeros.pop()) {
      for (let middle = zero - stride; middle <= zero + stride; middle += stride) {
        for (let cell = middle - 1; cell <= middle + 1; cell++) {
          if (cells[cell] === 0) zeros.push(cell);
          cells[cell] |= OPEN;
        }
      }
    }
  }

  /** Writes the rows, and counts the open cells on the way. */
  private print(height: number, width: number, faces: Uint8Array): number {
    const { cells, stride, output } = this;
    let written = this.written;
    let openFlags = 0;
    for (let row = 1; row <= height; row++) {
      for (let cell = row * stride + 1, end = cell + width; cell < end; cell++) {
        output[written++] = faces[cells[cell]];
        openFlags += cells[cell] & OPEN;
      }
      output[written++] = NEWLINE;
    }
    this.written = written;
    return openFlags / OPEN;
  }
}

/** The character that each state of a cell shows. */
function faces(shows: { mines: boolean; coveredDigits: boolean }): Uint8Array {
  return Uint8Array.from({ length: BORDER }, (_, cell) => {
    if (cell & MINED) return shows.mines ? MINE : DOT;
    return cell & OPEN || shows.coveredDigits ? ZERO + (cell & COUNT) : DOT;
  });
}

const IN_PLAY = faces({ mines: false, coveredDigits: false });
const AFTER_LOSS = faces({ mines: true, coveredDigits: false });
const ANSWER_KEY = faces({ mines: true, coveredDigits: true });
