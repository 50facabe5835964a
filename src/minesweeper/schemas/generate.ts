import * as z from "zod/mini";
import { cellSchema, generatorOptions, replySchema, seedSchema } from "../../common/schemas.js";
import { choice, component, described, listOf, optional } from "../../common/zod.js";
import { anyDialect, board, howMany, side, usedDialect } from "./parts.js";

/** This leaves room for every edge case of a varied set, and a few random boards. */
export const VARIED_COUNT = 30;

export const options = z.strictObject({
  height: optional(side, "The number of rows. Required unless `varied`."),
  width: optional(side, "The number of columns. Required unless `varied`."),
  mineCount: optional(howMany, "How many mines each board has. Required unless `varied`."),
  firstClick: optional(
    cellSchema,
    "A cell that is touched and safe, as its neighbours are where the mine count allows.",
  ),
  noGuess: optional(
    z.boolean(),
    "Make boards that deduction alone clears from `firstClick`, which it needs. Default false.",
  ),
  outcome: optional(
    z.enum(["playing", "won", "lost", "mixed"]),
    "Add touches that lead to this status, for test sets; `mixed` deals all three in turn.",
  ),
  varied: optional(
    z.boolean(),
    "Make a judge's test set: edge cases first, then random sizes and densities. `height`, `width` and `mineCount` " +
      `are then the largest allowed, by default the judge's limits, and \`count\` defaults to ${VARIED_COUNT}. Not with \`firstClick\` or \`noGuess\`. Default false.`,
  ),
  dialect: described(
    anyDialect,
    "The judge whose input `text` is. Default: poj2612 if square; else uva10189, or plain if there are touches.",
  ),
  ...generatorOptions,
});

export const request = component("GenerateBoardsRequest", "What boards to make.", options);
export type GenerateRequest = z.infer<typeof request>;

/** This is a request with the defaults of a varied set filled in. */
export const sized = z.extend(options, { height: side, width: side, mineCount: howMany });
export type SizedRequest = z.infer<typeof sized>;

export const reply = replySchema("GenerateBoardsReply", "New boards.", {
  status: choice(["generated", "timeout"], "After a `timeout`, `boards` holds those that were finished."),
  seed: described(seedSchema, "The seed that makes these boards again."),
  boards: listOf(board, "The boards, in the shape that render takes."),
  dialect: described(usedDialect, "The judge whose format `text` has."),
  text: described(z.string(), "The same boards as a judge's input file, or `Timed out`."),
});
export type GenerateReply = z.infer<typeof reply>;
