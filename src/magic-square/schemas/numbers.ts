import * as z from "zod/mini";
import { longList, refined } from "../../common/validation.js";
import { component, described, optional } from "../../common/zod.js";
import { MAX_ORDER } from "../model/limits.js";
import { requireNumber } from "../model/numbers.js";

export const writtenNumber = component(
  "ExactNumber",
  'A number, read exactly: `0.1` is one tenth. A string may hold a decimal or a fraction, such as `"2/3"` or `"1 1/2"`.',
  refined(z.union([z.number(), z.string()], "a number"), (value) => requireNumber(value, [])),
);
export type WrittenNumber = z.infer<typeof writtenNumber>;

export const numberList = longList<WrittenNumber>(
  { $ref: "#/components/schemas/ExactNumber" },
  MAX_ORDER ** 2,
  "number",
  (list) => {
    for (let index = 0; index < list.length; index++) requireNumber(list[index], [index]);
  },
);

export const range = component(
  "NumberRange",
  "The numbers from `min` up to `max`, `step` apart.",
  z.strictObject({
    min: described(z.number(), "The smallest number allowed."),
    max: described(z.number(), "The largest number allowed; at most a million steps above `min`."),
    step: optional(
      writtenNumber,
      'The distance between the numbers, counted from `min`, such as 5 or `"1/4"`. Default 1.',
    ),
    distinct: optional(z.boolean(), "False allows repeats. Default true."),
  }),
);

export type WrittenRange = z.infer<typeof range>;

export const writtenNumbers = z.union(
  [numberList, range, z.enum(["normal", "any"])],
  'a list of numbers, a range, "normal" or "any"',
);
export type WrittenNumbers = z.infer<typeof writtenNumbers>;

export const numbersUsed = described(writtenNumbers, "The numbers that were used, spelled as a request would.");
