import fc from "fast-check";
import { expect, test } from "vitest";
import { nearestRatio } from "../../src/common/ratio.js";
import { readJson } from "../../src/requests/json.js";
import { faultOf, range } from "../support/samples.js";

test.each([
  '{"a": "[[[[[[[[[[ 12345678901234567890 \\" {{{{{{{{{{"}',
  "[1000000000000000000000, 0.100000000000000000, 1e-7, true]",
])("passes %s through", (text) => {
  expect(readJson(text)).toEqual(JSON.parse(text));
});

test("reads a string of two million escapes", () => {
  expect(readJson(JSON.stringify(["\n".repeat(2e6)]))[0]).toHaveLength(2e6);
});

test.each([
  ["a bracket too many", `[]${"]".repeat(1e6)}${"[".repeat(2e6)}`, 1, 3, /not valid JSON/],
  ["a stray token", '{\n  "a": ?\n}', 2, 8, /Unexpected token/],
  ["a trailing comma", '{"a": [1, 2, 3, 4, 5, 6, 7, 8,\n 9, 10, 11,], "b": 1234567890123}', 2, 12, /Unexpected token/],
  ["a missing comma", '{\n"a": 1\n"b": 2}', 3, 1, /not valid JSON/],
  ["an early end", '{"a": [1,', 1, 10, /not valid JSON/],
  ["a number that would be rounded", "[1,\n 9007199254740993]", 2, 2, /16 significant digits/],
  ["a tiny number", "[1e-400]", 1, 2, /limit/],
  ["deep nesting", "[".repeat(1e6), 1, 9, /nesting/],
  ["a flood of lists", `[${"[],".repeat(3e5)}[]]`, 1, 599_999, /lists and objects/],
  ["a flood of members", `{${range(1e5).map(() => '"a":1')}}`, 1, 300_005, /members/],
])("refuses %s at its line and column", (_name, text, line, column, cause) => {
  expect(faultOf(() => readJson(text))).toEqual({ line, column, detail: expect.stringMatching(cause) });
});

test("a ratio of long integers is the nearest JSON number", () => {
  fc.assert(
    fc.property(fc.integer(), fc.integer({ min: 1 }), fc.bigInt(1n, 10n ** 400n), (numerator, denominator, factor) => {
      expect(nearestRatio(BigInt(numerator) * factor, BigInt(denominator) * factor)).toBe(numerator / denominator);
    }),
  );
});
