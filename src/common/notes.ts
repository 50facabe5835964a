import { listed } from "./words.js";

/** This is how a caller gives options: on a command line, in a query, or as members of an object. */
export type WayIn = "flags" | "query" | "members";

export const MAX_NOTES = 5;

/** `maxSolutions` is `--max-solutions`. */
export function flagFor(option: string): string {
  return `--${option.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
}

/** Notes tell a caller what was skipped or assumed, and what option would help. */
export class Notes {
  readonly sentences: string[] = [];

  constructor(readonly wayIn: WayIn = "members") {}

  add(sentence: string): void {
    if (this.sentences.length < MAX_NOTES && !this.sentences.includes(sentence)) this.sentences.push(sentence);
  }

  /** A note that matters most goes first, and pushes the last one out if need be. */
  addFirst(sentence: string): void {
    for (const note of [sentence, ...this.sentences.splice(0)]) this.add(note);
  }

  /** Spells an option as this caller would type it: `--numbers any`, `numbers=any` or `"numbers": "any"`. */
  option(name: string, value: string | number | boolean): string {
    if (this.wayIn === "members") return `"${name}": ${JSON.stringify(value)}`;
    const spelling = String(value);
    if (this.wayIn === "query") return `${name}=${spelling.replace(/[\s#%&+]/g, encodeURIComponent)}`;
    return `${flagFor(name)} ${/^[\w./,=-]+$/.test(spelling) ? spelling : `'${spelling}'`}`;
  }

  /** Spells all the options that a piece of advice needs. */
  options(options: object): string {
    return listed(Object.entries(options).map(([name, value]) => this.option(name, value)));
  }
}
