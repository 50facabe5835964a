import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { emptyGrid } from "../support/samples.js";

// Node loads these itself: through Vitest's rewritten imports the count takes three times as long.
const load = createRequire(import.meta.url);
const { Budget } = load("../../dist/common/budget.js");
const { count } = load("../../dist/magic-square/count.js");

// With no deadline, so that a slow machine passes too.
test("counts the squares of order 5: eight times the 275,305,224 that Schroeppel found", { timeout: 600_000 }, () => {
  expect(count({ grid: emptyGrid(5) }, new Budget())).toMatchObject({ status: "counted", count: 8 * 275_305_224 });
});
