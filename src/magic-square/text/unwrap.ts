// The second stage: notations come off, and leave rows on lines of their own with plain separators. Every rewrite
// keeps the length of what it replaces, so an offset still points into the text as it was sent.
//
//   B = [4 0; 0 5]        \begin{matrix} 1 & \frac{1}{2} \\ …        [5][ ]
//        4 0⏎ 0 5⏎                      ⏎ 1 & 1/2         ⏎ …         |5|  |

import { grouped } from "../../common/words.js";
import { refuseArithmeticAfter, refuseArithmeticBefore } from "./arithmetic.js";
import { bare, isCell, JOINER, Misreading } from "./cells.js";

/** Each pattern repeats a bounded number of times, or cannot start again inside its own match, to stay linear. */
const REWRITES: [pattern: RegExp, rewrite: (match: string[]) => string][] = [
  // LaTeX. In a table only \\ ends a row.
  [/\\begin\{(?:array|tabular)\}(?:\[\w\])?\{(?:[^{}]|\{[^{}]{0,40}\}){0,1100}\}/g, () => "\\begin{matrix}"],
  [
    /\\begin\{\w{0,5}matrix\}([^\\]*(?:\\(?!begin|end)[^\\]*)*)\\end\{\w{1,12}\}/g,
    ([match, body]) => `\n${" ".repeat(match.indexOf("}"))}${body.replaceAll("\n", " ")}\n`,
  ],
  [/\\\\(?:\[\w{1,8}\])?/g, () => "\n"],
  [/\\(?:hline|(?:top|mid|bottom)rule|cline\{[\d-]{1,9}\}|q?quad|left[([]|right[)\]]|[,;:! ()[\]])/g, () => ""],
  [/(-?)(\d{0,20}) ?\\[dt]?frac(?:\{([+-]?\d{1,40})\}|(\d))(?:\{([+-]?\d{1,40})\}|(\d))/g, spellFraction],
  [/\\(?:square|Box|phantom\{[^{}]{0,40}\})/g, () => "?"],
  [/\\(?:text|mathrm|mathbf|textbf|boxed|fbox|color\{\w{1,20}\})\{([^{}]{0,40})\}/g, ([, inside]) => inside],
  [/(?<=&) {0,20}(?:~|\{\})|(?:~|\{\})(?= {0,20}&)/g, () => ""],
  [/\\([*_])/g, ([, mark]) => mark],
  [/\$([^$\n]{1,4000})\$/g, ([, inside]) => ` ${inside}`],
  // A blank as Chinese textbooks print it, and a row with spaces between its cells and a stop at its end.
  [/\( {1,9}\)/g, () => "?"],
  [/^( {0,80}(?:[^\s,;|&]{1,40} {1,20}){2,500}[^\s,;|&]{1,40} {0,9})[,;] {0,80}$/gm, ([, row]) => row],
  // A comment after a row of a program. After a bare comma, # needs words: it may be a cell, or a spreadsheet's error.
  [/\/\/(?<=[\d\]}][\]},;] {0,40}\/\/)[^\n]*/g, () => ""],
  [/#(?<=[\]}][,;]? {0,40}#)[^\n]*/g, () => ""],
  [/#(?<=\d[,;] {0,40}#)(?![A-Z][A-Z/])#{0,9}(?: {1,9}[^\s,;]|\p{L})[^\n]*/gu, () => ""],
  // Brackets round each cell.
  [
    /(?<=^|\n)[ \t]{0,80}(?:\[ {0,20}(?:[^\s[\],;]{1,40}(?: \d{1,20}\/\d{1,20})? {0,20})?\][ \t]{0,20}){2,600}(?=\n|$)/g,
    ([row]) => row.replace("[", "|").replaceAll("[", " ").replaceAll("]", "|"),
  ],
];

/** Enough for a fraction in every cell of the largest square, and its rows; a flood of more would take seconds. */
const MOST_MARKUP = 300_000;

export function unwrap(text: string): string {
  let markup = 0;
  const count = (at: number) => {
    if (++markup > MOST_MARKUP)
      throw new Misreading(at, `There are too many brackets or commands; the limit is ${grouped(MOST_MARKUP)}.`);
  };
  for (const { 0: command, 1: side, index } of text.matchAll(/\\(begin|end)\{(?:\w?matrix|array)\}/g)) {
    count(index);
    if (side === "begin") refuseArithmeticBefore(text, index, true);
    else refuseArithmeticAfter(text, index + command.length);
  }
  // Box drawing, the slash of typeset fractions, and display maths.
  let result = text
    .replace(/[│┃║]/g, "|")
    .replace(/[\u2500-\u257f]/g, "+")
    .replaceAll("⁄", "/")
    .replace(/\${2,}/g, (signs) => " ".repeat(signs.length));
  for (const [pattern, rewrite] of REWRITES) {
    const pieces: string[] = [];
    let done = 0;
    for (const match of result.matchAll(pattern)) {
      count(match.index);
      pieces.push(result.slice(done, match.index), rewrite(match).padEnd(match[0].length));
      done = match.index + match[0].length;
    }
    result = pieces.join("") + result.slice(done);
  }
  return unwrapLists(result, count);
}

function spellFraction([match, sign, whole, ...parts]: string[]): string {
  const fraction = `${parts[0] ?? parts[1]}/${parts[2] ?? parts[3]}`;
  // With a space between, the number before may be a cell of its own; the separator decides.
  const join = match.includes(" ") ? " " : whole && JOINER;
  return sign + whole + join + fraction;
}

/** A bracket with no other inside it. */
const GROUP = /[[{(]([^[\]{}()]*)[\]})]/g;
const BETWEEN_GROUPS = /^[\s,;[\]{}()]*$/;
/** What may stand before a list on its line: nothing, a declaration, or a call such as `np.array(`. */
const CODE_BEFORE = /^\s*(?:[\w\s.[\]<>,:*]*=)?\s*(?:(?:new )?[\w.]+(?:\[\d*\])*\s*(?=[({[]))?[\s[{(]*$/;
const CODE_AFTER = /^[\s\]}),;]*[\]})](?:, ?dtype=[\w.]+\))?[,;]?|^[,;]/;
/** How far around a list its code is looked for. */
const REACH = 120;

/** Nested lists, numpy's arrays, MATLAB's matrices and C's braces: each innermost bracket becomes a line. */
function unwrapLists(text: string, count: (at: number) => void): string {
  const pieces: string[] = [];
  let done = 0;
  for (const { start, end, groups } of runsOfGroups(text, count)) {
    const window = text.slice(Math.max(done, start - REACH), start);
    const before = window.slice(window.lastIndexOf("\n") + 1);
    const list = text.slice(start, end);
    if (/["']\s*:[\s[]*$/.test(before)) {
      throw new Misreading(start, "This looks like a part of a request; send its JSON alone, or else just the square.");
    }
    const isCode = CODE_BEFORE.test(before);
    const isNested = groups > 1 && /[[{]\s*$/.test(window);
    if (!isCode && !isNested && !(groups === 1 && /^\[[^;]*;/.test(list))) continue;
    refuseArithmeticBefore(text, start);
    refuseArithmeticAfter(text, end);
    const from = start - (isCode ? before : (/[[{\s]*$/.exec(before)?.[0] ?? "")).length;
    const after = CODE_AFTER.exec(text.slice(end, end + REACH))?.[0] ?? "";
    pieces.push(text.slice(done, from), " ".repeat(start - from), rowsOf(list, groups), " ".repeat(after.length));
    done = end + after.length;
  }
  return pieces.join("") + text.slice(done);
}

/** Groups of cells in one kind of bracket, with nothing but punctuation between them. Indexes such as `[3][3]` are not rows. */
function* runsOfGroups(
  text: string,
  count: (at: number) => void,
): Generator<{ start: number; end: number; groups: number }> {
  let run = { start: 0, end: 0, groups: 0, hasRow: false };
  for (const { 0: group, 1: inside, index } of text.matchAll(GROUP)) {
    count(index);
    const words = inside
      .slice(0, REACH)
      .split(/[\s,;]+/)
      .filter(Boolean);
    if (2 * words.filter((word) => isCell(bare(word))).length <= words.length) continue;
    if (run.groups === 0 || group[0] !== text[run.start] || !BETWEEN_GROUPS.test(text.slice(run.end, index))) {
      if (run.hasRow) yield run;
      run = { start: index, end: index, groups: 0, hasRow: false };
    }
    run.end = index + group.length;
    run.groups++;
    run.hasRow ||= words.length > 1;
  }
  if (run.hasRow) yield run;
}

/** Among several groups a line break is only wrapping. Alone, a group is MATLAB's: `;` and line breaks end its rows. */
function rowsOf(list: string, groups: number): string {
  const rows = groups === 1 ? list.replaceAll(";", "\n") : list.replaceAll("\n", " ");
  return rows.replace(/,(?= {0,40}(?:[\]})\n]))|(?<=[\]})] {0,40})[,;]/g, " ").replace(/[[\]{}()]/g, "\n");
}
