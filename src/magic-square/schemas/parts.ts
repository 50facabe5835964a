import * as z from "zod/mini";
import { reasonSchema } from "../../common/schemas.js";
import { type Flaw, guarded, listFlaw } from "../../common/validation.js";
import { plural, quote } from "../../common/words.js";
import { component, described, listOf, optional, whole } from "../../common/zod.js";
import { isBlank, nameFlaw } from "../model/blanks.js";
import { MAX_ORDER } from "../model/limits.js";
import { KINDS } from "../model/lines.js";
import { NOTATIONS } from "../model/notation.js";
import { complaint } from "./numbers.js";

export const kind = optional(
  z.enum(KINDS),
  "`magic` (default): rows, columns and both diagonals. `semi-magic`: no diagonals. `pandiagonal`: broken " +
    "diagonals too. `associative`: magic, and cells opposite through the centre all have one sum. `most-perfect`: magic, " +
    "every 2 × 2 block makes 4/n of the sum, and two cells half a diagonal apart make 2/n of it.",
);

export const zero = optional(
  z.enum(["blank", "number"]),
  "What a 0 in the grid is. Default: a `blank` when `numbers` is left out, else a `number`.",
);

export const notation = optional(
  z.enum(NOTATIONS),
  "How `text` spells a number that is not whole: `shortest` (default), `fraction` (3/2) or `mixed` (1 1/2, with " +
    "a tab between cells). Without it, pictures and sentences follow the way the clues were written.",
);

export const rowsOfCells = listOf(listOf(z.nullable(z.union([z.number(), z.string()])), MAX_ORDER), MAX_ORDER);

export const grid = described(
  guarded(rowsOfCells, gridFlaw),
  'The rows of the square. A cell is a number, a string such as `"2/3"` or `"1 1/2"`, a blank (`null` or `"?"`), ' +
    'or a blank whose value is asked for: `"*"`, or a letter that names it. See `zero` for 0.',
);

export const square = component(
  "Square",
  "A filled square, row by row. Each cell is the JSON number nearest to its value; `text` has it exactly.",
  z.array(z.array(z.number())),
);

export const order = described(whole(1), "The side of the square.");

export const reason = reasonSchema(
  "SquareReason",
  ["repeated-clue", "foreign-clue", "line-sum", "no-such-square", "exhausted"],
  "`repeated-clue`, `foreign-clue`: the clues do not fit the numbers. `line-sum`: a line cannot reach the sum. " +
    "`no-such-square`: by arithmetic or a theorem. `exhausted`: every case was tried. More codes may come.",
);
export type Reason = z.infer<typeof reason>;

export function gridFlaw(rows: unknown): Flaw | undefined {
  const flaw = listFlaw(rows, "row", MAX_ORDER);
  if (flaw || !Array.isArray(rows)) return flaw;
  for (const [row, cells] of rows.entries()) {
    if (!Array.isArray(cells) || cells.length !== rows.length) {
      return {
        path: [row],
        message: `Expected ${plural(rows.length, "cell")}, as many as the square has rows, got ${quote(cells)}.`,
      };
    }
    for (let column = 0; column < cells.length; column++) {
      const cell = cells[column];
      const message = isBlank(cell) ? undefined : complaint(cell, 'a number, null, "?", "*" or a letter');
      if (message) return { path: [row, column], message };
    }
  }
  const named = nameFlaw([].concat(...rows));
  return named && { path: [Math.floor(named.cell / rows.length), named.cell % rows.length], message: named.message };
}
