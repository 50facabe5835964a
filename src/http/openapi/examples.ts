import { Budget } from "../../common/budget.js";
import type { Operation } from "../../requests/operation.js";
import { type Format, perform } from "../../requests/perform.js";

const cache = new Map<Operation, Record<string, object | undefined>>();

/** Runs an operation's examples, once, and gives the replies by media type. With no deadline, they never vary. */
export function sampleReplies(operation: Operation): Record<string, object | undefined> {
  const cached = cache.get(operation);
  if (cached) return cached;
  const run = (content: unknown, format: Format) =>
    String(perform(operation, format, { content, wayIn: "members", options: {}, makeBudget: () => new Budget() }).body);
  const replies = asExamples(operation.examples, (request) => JSON.parse(run(request, "json")));
  const samples = {
    "application/json": { examples: replies },
    "text/plain": { examples: asExamples(replies, ({ value }) => value.text) },
    // A picture is long, so there is only one.
    "image/svg+xml": operation.shows.svg && { example: run(Object.values(operation.examples)[0], "svg") },
  };
  cache.set(operation, samples);
  return samples;
}

export function asExamples<Item, Value>(items: Record<string, Item>, toValue: (item: Item) => Value) {
  return Object.fromEntries(Object.entries(items).map(([title, item]) => [title, { value: toValue(item) }]));
}
