import type { Budget } from "../common/budget.js";
import { cellAt, nameCell, printRows } from "../common/grid.js";
import type { Notes } from "../common/notes.js";
import type { Result } from "../common/schemas.js";
import { grouped, plural } from "../common/words.js";
import type { Answer } from "../requests/operation.js";
import { type Marked, markAll } from "./marking/mark.js";
import { propertiesOf } from "./marking/totals.js";
import { toNearest } from "./model/exact.js";
import { spell } from "./model/notation.js";
import type { CheckReply, CheckRequest, Marking } from "./schemas/check.js";

/** The faults of a reply have room for the squares' cells, up to a limit. Squares with every line wrong still fit. */
const FAULT_BYTES = { least: 1_000_000, perCell: 200, most: 24_000_000 };

/** These could forge a line, drive a terminal, turn the text around or spoil an SVG. Joiners are part of many names. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\p{Noncharacter_Code_Point}]+/gu;

/** Says of each square whether it is magic, where it is not, and what would mend it. */
export function check(request: CheckRequest, budget: Budget, notes: Notes): Result<CheckReply> {
  const cellCount = request.squares.reduce((count, { length }) => count + length ** 2, 0);
  let room = Math.min(FAULT_BYTES.least + FAULT_BYTES.perCell * cellCount, FAULT_BYTES.most);
  let firstCut: number | undefined;
  const results = Array.from(markAll(request, budget, notes), (marked, index): Marking => {
    const { name, puzzle, order, cells } = marked.attempt;
    const faults: Marking["faults"] = [];
    for (const { code, cells, describe } of marked.faults) {
      if (room < 0 && faults.length > 0) {
        firstCut ??= index;
        break;
      }
      const detail = describe();
      // This is about the length of the fault in JSON.
      const bytes = 45 + detail.length + 22 * cells.length;
      room -= bytes;
      budget.record(bytes);
      faults.push({ code, detail, cells: cells.map((cell) => cellAt(cell, order)) });
    }
    return {
      name,
      puzzle,
      verdict: marked.verdict,
      magicSum: marked.sum === undefined ? null : toNearest(marked.sum),
      faults,
      repair: marked.repair.map(({ cell, value }) => ({ ...cellAt(cell, order), value: toNearest(value) })),
      repairDetail: describeRepair(marked),
      properties: cells.includes(null) ? [] : propertiesOf(marked.attempt, marked.totals),
    };
  });
  if (firstCut !== undefined) {
    notes.add(
      `There are too many faults to list: after square ${grouped(firstCut + 1)}, each square shows only its first.`,
    );
  }
  return { results, text: printRows(results.map(({ name, verdict }) => verdictLine(name, verdict))) };
}

/** Gives the judge's text, with a remark on each square that is not magic. */
export function checkAsText(request: CheckRequest, budget: Budget, notes: Notes): Answer {
  const squares = Array.from(markAll(request, budget, notes), (marked, index) => ({
    verdict: marked.verdict,
    line: verdictLine(marked.attempt.name, marked.verdict),
    remarks: remarkOn(marked, index),
  }));
  const remark = squares.flatMap(({ remarks }) => remarks).join("\n");
  return { body: printRows(squares.map(({ line }) => line)), outcome: outcomeOf(squares), remark };
}

/** Gives the first verdict that is not `magic`, if there is one. */
export function outcomeOf(squares: Pick<Marked, "verdict">[]): string {
  return squares.find(({ verdict }) => verdict !== "magic")?.verdict ?? "magic";
}

/** Gives a name as one line of plain text, which is empty if there is no name. */
export function printName(name: string | null): string {
  return name?.replace(UNPRINTABLE, " ").trim() ?? "";
}

function verdictLine(name: string | null, verdict: Marked["verdict"]): string {
  return [printName(name), verdict === "magic" ? "Yes" : "No"].filter(Boolean).join(": ");
}

function describeRepair({ attempt: { order, notation }, repair }: Marked): string | null {
  const [first, second] = repair.map(({ cell }) => nameCell(cell, order));
  if (second) return `Exchange ${first} with ${second}.`;
  return first ? `Change ${first} to ${spell(repair[0].value, notation)}.` : null;
}

/** Tells a person what is wrong with a square and how to mend it. A magic square gets no remark. */
export function remarkOn(marked: Marked, index: number): string[] {
  const { attempt, verdict, faults, faultCount } = marked;
  if (verdict === "magic") return [];
  const sentences = [
    faults.at(0)?.describe() ?? "It has blanks, and no fault so far.",
    faultCount > 1 && `It has ${plural(faultCount - 1, "more fault")}.`,
    describeRepair(marked),
  ];
  const name = printName(attempt.name);
  return [`${name ? `${name} (square ${index + 1})` : `Square ${index + 1}`}: ${sentences.filter(Boolean).join(" ")}`];
}
