#!/usr/bin/env node
import { InputError } from "../common/input-error.js";
import { VERSION } from "../common/version.js";
import { quote } from "../common/words.js";
import { operations } from "../operations.js";
import { EXIT, runCommand } from "./command.js";
import { overview, SERVE_HELP } from "./help.js";

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

process.exitCode = await main(process.argv.slice(2));

async function main(words: string[]): Promise<number> {
  if (words[0] === "help") return main([...words.slice(1), "--help"]);
  const [first, second] = words;
  const operation = operations.find(({ puzzle, verb }) => puzzle === first && verb === second);
  if (words.includes("--version")) return say(`${VERSION}\n`);
  if (operation) return runCommand(operation, words.slice(2));
  if (words.includes("--help") || words.includes("-h")) return say(first === "serve" ? SERVE_HELP : overview());
  if (first === "serve")
    return second === undefined ? serve() : refuse(`quadrille: Unexpected ${quote(second)}.\n\n${SERVE_HELP}`);
  const complaint =
    first === undefined ? "" : `quadrille: There is no command ${quote(words.slice(0, 2).join(" "))}.\n\n`;
  return refuse(complaint + overview());
}

/** The server is loaded only here, which keeps the other commands quick to start. */
async function serve(): Promise<number> {
  const [server, { settingsFrom }] = await Promise.all([import("../http/server.js"), import("../http/settings.js")]);
  try {
    await server.serve(settingsFrom(process.env));
    return EXIT.result;
  } catch (error) {
    if (error instanceof InputError) return refuse(error.errors.map(({ detail }) => `quadrille: ${detail}\n`).join(""));
    if (error instanceof Error && "syscall" in error)
      return refuse(`quadrille: Cannot listen at HOST and PORT: ${error.message}\n`);
    throw error;
  }
}

function say(text: string): number {
  process.stdout.write(text);
  return EXIT.result;
}

function refuse(text: string): number {
  process.stderr.write(text);
  return EXIT.badInput;
}
