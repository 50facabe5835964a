import * as z from "zod/mini";
import { notesOption, replyPart, replySchema } from "../../common/schemas.js";
import { choice, component, described, nullable, optional, whole } from "../../common/zod.js";
import { anyDialect, legend } from "./parts.js";

export const options = z.strictObject({
  dialect: described(anyDialect, "The judge whose format `input` has. Default: detected."),
  legend: described(legend, "Renames characters of `input` before it is read, such as `M=*,E=.`."),
  print: optional(
    z.enum(["verdict", "board", "prefix"]),
    "What `text` holds: the `verdict` (default); or for a rejected output, an input file with the `board` that it first gets wrong, or with the `prefix` of the boards up to and with that one.",
  ),
  notes: notesOption,
});

export const request = component(
  "CheckRequest",
  "A test file and a program's output for it.",
  z.extend(options, {
    input: described(z.string(), "The judge's input file."),
    output: described(z.string(), "What the contestant's program printed, taken exactly as it is."),
  }),
);
export type CheckRequest = z.infer<typeof request>;

const difference = replyPart("Difference", "Where two outputs first differ.", {
  line: described(whole(1), "The line of the output, counted from 1."),
  column: described(whole(1), "The column in that line, counted from 1."),
  expected: nullable(z.string(), "That whole line of the right output; null past its end."),
  actual: nullable(z.string(), "That line of the contestant's output, up to 2,000 characters; null past its end."),
});
export type Difference = z.infer<typeof difference>;

export const reply = replySchema("CheckReply", "A judge's verdict.", {
  verdict: choice(
    ["accepted", "presentation-error", "wrong-answer"],
    "`accepted` forgives CRLF and a missing last newline, and for luogu2670 loose ends; `presentation-error`: only white space differs.",
  ),
  difference: nullable(difference, "The first difference, or null if accepted."),
  board: nullable(whole(0), "The board that the output first gets wrong, counted from 0; else null."),
  text: described(z.string(), "The verdict as a judge words it; but see `print`."),
});
export type CheckReply = z.infer<typeof reply>;
