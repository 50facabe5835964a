import * as z from "zod/mini";
import { InputError, MAX_FAULTS, type Path, pointerTo, tooManyCells } from "./input-error.js";
import { MAX_CELLS, MAX_GRIDS } from "./limits.js";
import { grouped, oneOf, plural, quote } from "./words.js";
import type { Schema } from "./zod.js";

/** What is wrong inside a value, and how to get there from it. */
export interface Flaw {
  path: Path;
  message: string;
}

/**
 * Lets `findFlaw` look at a value before `schema` does. On its own zod lists every bad item of a
 * long list, which takes seconds, and says only "invalid input" of a union.
 */
export function guarded<Value>(schema: Schema<Value>, findFlaw: (value: unknown) => Flaw | undefined): Schema<Value> {
  const guard = z.transform((value: unknown, context) => {
    const flaw = findFlaw(value);
    if (flaw) context.issues.push({ code: "custom", input: value, message: flaw.message, path: [...flaw.path] });
    return value;
  });
  return z.pipe(guard, schema);
}

/** The flaw of anything but a list of 1 to `limit` items. */
export function listFlaw(value: unknown, noun: string, limit: number, path: Path = []): Flaw | undefined {
  if (!Array.isArray(value)) return { path, message: `Expected a list of ${noun}s, got ${quote(value)}.` };
  if (value.length === 0) return { path, message: `Expected at least one ${noun}, got none.` };
  if (value.length <= limit) return undefined;
  return { path, message: `There are ${plural(value.length, noun)}; the limit is ${grouped(limit)}.` };
}

/** The first flaw in a list of grids. `measure` gives one grid's flaw, or else how many cells it has. */
export function gridsFlaw(list: unknown, noun: string, measure: (grid: unknown) => Flaw | number): Flaw | undefined {
  const flaw = listFlaw(list, noun, MAX_GRIDS);
  if (flaw || !Array.isArray(list)) return flaw;
  let cells = 0;
  for (const [index, grid] of list.entries()) {
    const size = measure(grid);
    if (typeof size !== "number") return { ...size, path: [index, ...size.path] };
    cells += size;
    if (cells > MAX_CELLS) return { path: [index], message: tooManyCells(cells, MAX_CELLS, "a request") };
  }
  return undefined;
}

/** The first flaw that `schema` finds, for the branch of a union that a value was meant for. */
export function schemaFlaw(schema: z.core.$ZodType, value: unknown): Flaw | undefined {
  const issue = z.safeParse(schema, value).error?.issues[0];
  return issue && flawsOf(issue, value)[0];
}

/** Gives `input` typed by `schema`, or throws an `InputError` that names each place and cause. */
export function validate<Value>(schema: z.core.$ZodType<Value>, input: unknown): Value {
  const parsed = z.safeParse(schema, input);
  if (parsed.success) return parsed.data;
  // A misspelt name also leaves a member missing, and is the better clue of the two.
  const isUnknown = (issue: z.core.$ZodIssue) => Number(issue.code === "unrecognized_keys");
  const issues = parsed.error.issues.toSorted((a, b) => isUnknown(b) - isUnknown(a)).slice(0, MAX_FAULTS);
  const flaws = issues.flatMap((issue) => flawsOf(issue, input));
  throw new InputError(flaws.map(({ path, message }) => ({ detail: message, pointer: pointerTo(path) })));
}

function flawsOf(issue: z.core.$ZodIssue, input: unknown): Flaw[] {
  if (issue.code === "unrecognized_keys") {
    return issue.keys
      .slice(0, MAX_FAULTS)
      .map((key) => ({ path: [...issue.path, key], message: `Unknown member ${quote(key)}.` }));
  }
  const expected = expectation(issue);
  const found = issue.path.reduce<unknown>((value, key) => Reflect.get(Object(value), key), input);
  return [{ path: issue.path, message: expected ? `Expected ${expected}, got ${quote(found)}.` : issue.message }];
}

const TYPE_NAMES: Record<string, string> = {
  array: "a list",
  boolean: "true or false",
  int: "a whole number",
  object: "an object",
};

function expectation(issue: z.core.$ZodIssue): string | undefined {
  switch (issue.code) {
    case "invalid_type":
      return TYPE_NAMES[issue.expected] ?? `a ${issue.expected}`;
    case "invalid_value":
      return oneOf(issue.values.map(quote));
    case "too_big":
      return `at most ${grouped(issue.maximum)}`;
    case "too_small":
      return `at least ${grouped(issue.minimum)}`;
    default:
      return undefined;
  }
}
