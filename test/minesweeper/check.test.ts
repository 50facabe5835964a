import { expect, test } from "vitest";
import { checkMinesweeper } from "../../src/index.js";
import { faultOf, GAMES, GAMES_RENDERED } from "../support/samples.js";

test.each([GAMES_RENDERED, GAMES_RENDERED.trimEnd(), GAMES_RENDERED.replaceAll("\n", "\r\n")])(
  "accepts %j",
  (output) => {
    expect(checkMinesweeper({ input: GAMES, output })).toEqual({
      verdict: "accepted",
      difference: null,
      text: "Accepted\n",
    });
  },
);

test.each([
  [`${GAMES_RENDERED}\n`, "presentation-error", [7, 1, null, ""]],
  [GAMES_RENDERED.replace("\n\n", "\n"), "presentation-error", [4, 1, "", "*1"]],
  [GAMES_RENDERED.replace(".10", ".10 "), "presentation-error", [1, 4, ".10", ".10 "]],
  [GAMES_RENDERED.replace("2", "3"), "wrong-answer", [2, 2, ".2.", ".3."]],
  [GAMES_RENDERED.slice(0, -3), "wrong-answer", [6, 1, "..", null]],
  [`\ufeff${GAMES_RENDERED}`, "wrong-answer", [1, 1, ".10", "\ufeff.10"]],
  ["", "wrong-answer", [1, 1, ".10", null]],
])("judges %j as %s", (output, verdict, [line, column, expected, actual]) => {
  expect(checkMinesweeper({ input: GAMES, output })).toMatchObject({
    verdict,
    difference: { line, column, expected, actual },
  });
});

test("follows the dialect that is named", () => {
  expect(checkMinesweeper({ input: "1 1\n*\n", output: "*\n", dialect: "luogu2670" }).verdict).toBe("accepted");
  expect(checkMinesweeper({ input: "1 1\n*\n", output: "*\n" }).verdict).toBe("wrong-answer");
});

test("points into a bad input file", () => {
  expect(faultOf(() => checkMinesweeper({ input: "1\n#\n", output: "" }))).toMatchObject({
    pointer: "#/input",
    line: 2,
    column: 1,
  });
});
