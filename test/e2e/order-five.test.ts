import { expect, test } from "vitest";
import { Budget } from "../../dist/common/budget.js";
import { count } from "../../dist/magic-square/count.js";
import { emptyGrid } from "../support/samples.js";

// With no deadline, so that a slow machine passes too.
test("counts the squares of order 5: eight times the 275,305,224 that Schroeppel found", { timeout: 600_000 }, () => {
  expect(count({ grid: emptyGrid(5) }, new Budget())).toMatchObject({ status: "counted", count: 8 * 275_305_224 });
});
