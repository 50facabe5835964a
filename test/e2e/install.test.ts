import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, describe, expect, test } from "vitest";
import { DUERER_SOLVED, DUERER_TEXT, emptyGrid } from "../support/samples.js";
import { ROOT, serveForOneTest } from "../support/server.js";

const scratch = mkdtempSync(join(tmpdir(), "quadrille-"));
afterAll(() => rmSync(scratch, { recursive: true }));

const run = (cwd, [program, ...args], input) =>
  execFileSync(program, args, { cwd, input, encoding: "utf8", stdio: "pipe" });

const SOURCES = {
  tarball: () =>
    join(scratch, run(ROOT, ["npm", "pack", "--silent", "--pack-destination", scratch]).trim().split("\n").at(-1)),
  // This installs what is committed, not the working tree.
  git: () => `git+${pathToFileURL(ROOT)}`,
};

const PROGRAM = `
import { InputError, renderMinesweeper, solveMagicSquare, type SolveReply } from "quadrille";
const reply: SolveReply = solveMagicSquare(${JSON.stringify(DUERER_TEXT)}, { print: "answer" });
let refusal = "";
try {
  // @ts-expect-error A board is an object.
  renderMinesweeper({ boards: ["*"] });
} catch (error) {
  if (error instanceof InputError) refusal = error.errors[0].pointer ?? "";
}
console.log(reply.answers[0].value, refusal);
`;

describe.each(Object.entries(SOURCES))("installed from a %s", (name, source) => {
  const project = join(scratch, name);

  test("the command solves", () => {
    mkdirSync(project);
    writeFileSync(join(project, "package.json"), '{ "type": "module" }');
    run(project, ["npm", "install", source()]);
    expect(run(project, ["node_modules/.bin/quadrille", "magic-square", "solve"], DUERER_TEXT)).toBe(DUERER_SOLVED);
  });

  test("it serves, on worker threads too", async () => {
    const { http } = await serveForOneTest({}, join(project, "node_modules/.bin/quadrille"));
    expect((await http.post("/magic-square/count").send({ grid: emptyGrid(4) })).body.count).toBe(7040);
    expect((await http.get("/docs")).status).toBe(200);
  });

  test("a typed program compiles against the library and runs", () => {
    writeFileSync(join(project, "program.ts"), PROGRAM);
    run(project, [
      join(ROOT, "node_modules/.bin/tsc"),
      "--strict",
      "--skipLibCheck",
      "--module",
      "nodenext",
      "program.ts",
    ]);
    expect(run(project, [process.execPath, "program.js"])).toBe("12 #/boards/0\n");
  });
});
