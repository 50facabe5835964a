import { expect, test } from "vitest";
import { renderMinesweeper } from "../../src/index.js";
import { renderOperation } from "../../src/minesweeper/operations.js";
import { readRequest } from "../../src/requests/read.js";
import { faultOf } from "../support/samples.js";

test("the library takes options beside a file's bytes, as beside its text", () => {
  expect(renderMinesweeper(Buffer.from("2\n*.\n..\n.x\nxx\n"), { reveal: "all" }).text).toBe("*1\n11\n");
});

test("a byte-order mark that is left in a string is no space, and so no cell", () => {
  expect(renderMinesweeper("\ufeff*.\n", { legend: " =." }).text).toBe("*1\n");
});

test.each([
  ["reveal", /goes in the body/],
  ["legend", /only for a text body/],
  ["colour", /Unknown name/],
])("says where %s belongs when it comes in the query of a JSON body", (name, cause) => {
  const submission = { content: '{"boards":[{"mines":["*"]}]}', wayIn: "query", options: { [name]: "all" } };
  expect(faultOf(() => readRequest(renderOperation, submission, () => {})).detail).toMatch(cause);
});
