import * as z from "zod/mini";
import type { Path } from "../../common/input-error.js";
import { type Flaw, listFlaw } from "../../common/validation.js";
import { grouped, plural, quote } from "../../common/words.js";
import { annotated, component, described, listOf, optional, whole } from "../../common/zod.js";
import { type Alphabet, isSoundRow, QUOTED_MINE_MAP, rowFlaw, TOUCH_MAP } from "../model/board.js";
import { DIALECT_NAMES } from "../model/dialects.js";
import { MAX_SIDE } from "../model/limits.js";

/** The pattern and the length are for the OpenAPI document; `rowsFlaw` enforces them, with better messages. */
export function rowsOf(marks: string) {
  return listOf(annotated(z.string(), { pattern: `^[${marks}]+$`, maxLength: MAX_SIDE }), MAX_SIDE);
}

export const side = whole(1, MAX_SIDE);
export const howMany = whole(0);
export const anyDialect = z.optional(z.enum([...DIALECT_NAMES, "zoj1862"]));
export const usedDialect = z.enum(DIALECT_NAMES);

export const legend = optional(
  z.string().check(z.maxLength(400)),
  "Renames characters of the text before it is read, such as `M=*,E=.`, or ` =0` for blank zeros.",
);

export const board = component(
  "Board",
  "Where the mines are, and which cells the player has touched.",
  z.strictObject({
    mines: described(
      rowsOf(QUOTED_MINE_MAP.marks),
      "The mine map, one string a row: `*` is a mine and `.` or a space is safe.",
    ),
    touched: optional(
      rowsOf(TOUCH_MAP.marks),
      "The touch map, of the same size: `x` or `X` is touched and `.` is not. Default: nothing touched.",
    ),
  }),
);
export type Board = z.infer<typeof board>;

/** Checks a rectangle of marks; with `model`, one of that size. */
export function rowsFlaw(list: unknown, kind: Alphabet, path: Path, model?: string[]): Flaw | undefined {
  const flaw = listFlaw(list, "row", MAX_SIDE, path);
  if (flaw || !Array.isArray(list)) return flaw;
  if (model && list.length !== model.length) {
    return { path, message: `The ${kind.name} has ${plural(list.length, "row")}, expected ${model.length}.` };
  }
  const width = (model ?? list)[0]?.length;
  for (let index = 0; index < list.length; index++) {
    const message = rowMessage(list[index], index, width, kind);
    if (message) return { path: [...path, index], message };
  }
  return undefined;
}

function rowMessage(row: unknown, index: number, width: number, kind: Alphabet): string | undefined {
  if (typeof row !== "string" || row === "") return `Expected a string with one character a cell, got ${quote(row)}.`;
  if (width > MAX_SIDE) return `The row has ${plural(width, "cell")}; the limit for a side is ${grouped(MAX_SIDE)}.`;
  return isSoundRow(row, width, kind) ? undefined : rowFlaw(row, index, width, kind).message;
}
