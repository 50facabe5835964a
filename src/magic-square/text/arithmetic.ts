// A factor, a sign or a term beside a matrix changes every cell, so it is no title to pass over.

import { Misreading } from "./cells.js";

/** How far from a matrix they are looked for. */
const REACH = 60;

const NUMBER = String.raw`(?:\d+(?:\.\d+)?|\\[dt]?frac(?:\{\d+\}|\d){2})`;
const OPERATOR = String.raw`(?:\.?[*×+]|\\times|\\cdot)`;
/** Where a formula starts: a line, an equals sign, or LaTeX's ways into maths. */
const START = String.raw`(?<=(?:^|[=$]|\\[[(]) *)`;
/** Brackets, spacing, and calls such as `np.array(`. */
const OPENERS = String.raw`(?:[ [(]|\\[,;!]|\\left|\b[a-z][\w.]*\()*$`;
const CLOSERS = String.raw`^(?:[ \])]|\\[,;!]|\\right)*`;

/** `2 *`, `k*`, or a minus that is no bullet. */
const BEFORE = new RegExp(String.raw`(?:(?:\d|\b[a-z]) ?${OPERATOR}|(?<![\w-])-(?! )|(?<=[=$] *)-)${OPENERS}`);
/** In LaTeX a number alone multiplies; a fraction also from the line above. */
const BEFORE_LATEX = new RegExp(
  String.raw`${START}-?${NUMBER}(?:(?<=\}) *\n)?(?: *${OPERATOR})?${OPENERS}(?![^])`,
  "m",
);
const AFTER = new RegExp(String.raw`${CLOSERS}(?:${OPERATOR}|[/-]) ?${NUMBER} *(?:$|[\n;,)$]|\\[\])])`);

export function refuseArithmeticBefore(text: string, start: number, isLatex = false): void {
  const before = text.slice(Math.max(0, start - REACH), start);
  const found = BEFORE.exec(before) ?? (isLatex && BEFORE_LATEX.exec(before));
  if (found) throw refusal(start - before.length + found.index);
}

export function refuseArithmeticAfter(text: string, end: number): void {
  if (AFTER.test(text.slice(end, end + REACH))) throw refusal(end);
}

function refusal(at: number): Misreading {
  return new Misreading(at, "Arithmetic on a whole square is not done; write out the number in each cell.");
}
