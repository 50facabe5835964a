import type { Budget } from "../../../common/budget.js";
import { capitalize, countWord } from "../../../common/words.js";
import { type Line, nameLine } from "../../model/lines.js";
import { reason } from "../../model/puzzle.js";
import type { Reason } from "../../schemas/parts.js";
import type { Coding } from "./coding.js";
import type { Reach } from "./pool.js";
import { type Assignment, type Problem, usesWholePool } from "./problem.js";

export interface PartialSquare {
  coding: Coding;
  cells: Assignment;
  /** How often each number of the pool is left. */
  counts: number[];
}

/** A line that is not yet known to be right. */
interface LineState {
  line: Line;
  target: number;
  blanks: number;
  need: number;
}

/**
 * Before any search, this fills each line's only blank. If a line cannot be met, it says why in a pupil's terms.
 * `lines` are those of `root`, with their names.
 */
export function deduce(square: PartialSquare, root: Problem, lines: Line[], budget: Budget): Reason | undefined {
  const { coding, cells, counts } = square;
  const order = Math.sqrt(cells.length);
  let filled = 0;
  const blame = ({ line }: LineState, fault: string) => {
    const lead = filled > 0 ? "once every line's only blank is filled in, " : "";
    return reason("line-sum", capitalize(`${lead}${nameLine(line, order)} ${fault}.`), line.cells, order);
  };
  let open = lines.map((line, index) => ({ line, target: root.lines[index].need, blanks: 0, need: 0 }));
  for (let filledBefore = -1; filledBefore < filled; ) {
    filledBefore = filled;
    // Faults are looked for before anything is filled, so that the plainest one is told.
    for (const state of open) {
      measure(state, cells, budget);
      if (state.blanks > 0 || state.need === 0) continue;
      const spell = (sum: number) => coding.spell(sum, state.line.cells.length);
      return blame(state, `adds up to ${spell(state.target - state.need)}, not ${spell(state.target)}`);
    }
    open = open.filter(({ blanks }) => blanks > 0);
    budget.spend(counts.length >> 3);
    const longest = open.reduce((most, { blanks }) => Math.max(most, blanks), 0);
    const reach = root.pool.reach(longest, counts);
    for (const state of open) {
      const fault = reachFault(state.blanks, state.need, reach, coding) ?? shortLineFault(state, square, budget);
      if (fault) return blame(state, fault);
    }
    for (const { line, blanks, need } of open) {
      const blank = blanks === 1 ? line.cells.find((cell) => Number.isNaN(cells[cell])) : undefined;
      // Another line may have taken the cell or the number since it was checked; the next round tells.
      if (blank === undefined || counts[root.pool.indexOf(need)] === 0) continue;
      cells[blank] = need;
      counts[root.pool.indexOf(need)]--;
      filled++;
    }
  }
  if (usesWholePool(root)) return undefined;
  // With numbers to spare, each row may be within reach while all of them together are not.
  const blanks = cells.filter(Number.isNaN).length;
  const need = cells.reduce((rest, value) => rest - (value || 0), order * root.lines[0].need);
  const fault = reachFault(blanks, need, root.pool.reach(blanks, counts), coding);
  return fault ? reason("no-such-square", `For every row to add up, the square ${fault}.`) : undefined;
}

function measure(state: LineState, cells: Assignment, budget: Budget): void {
  budget.spend(2 + (state.line.cells.length >> 2));
  state.blanks = 0;
  state.need = state.target;
  for (const cell of state.line.cells) {
    if (Number.isNaN(cells[cell])) state.blanks++;
    else state.need -= cells[cell];
  }
}

function reachFault(blanks: number, need: number, { least, most }: Reach, coding: Coding): string | undefined {
  if (blanks < 2 || (need >= least[blanks] && need <= most[blanks])) return undefined;
  const [end, sum] = need > most[blanks] ? ["largest", most[blanks]] : ["smallest", least[blanks]];
  return `needs ${coding.spell(need, blanks)} more, but the ${countWord(blanks)} ${end} numbers left make ${coding.spell(sum, blanks)}`;
}

function shortLineFault({ line, blanks, need }: LineState, square: PartialSquare, budget: Budget): string | undefined {
  const { coding, counts } = square;
  const { pool } = coding;
  if (blanks === 1) {
    const index = pool.indexOf(need);
    if (index >= 0 && counts[index] > 0) return undefined;
    return `needs ${coding.spell(need)} in its last blank, but that is ${index < 0 ? `not ${coding.description}` : "already used"}`;
  }
  // Lines of just two cells all have one need, and there may be a hundred thousand of them.
  if (blanks !== 2 || line.cells.length === 2) return undefined;
  for (let index = pool.firstAtLeast(Math.ceil(need / 2)); index < counts.length; index++) {
    budget.spend(1);
    const partner = counts[index] > 0 ? pool.indexOf(need - pool.values[index]) : -1;
    if (partner >= 0 && counts[partner] > (partner === index ? 1 : 0)) return undefined;
  }
  return `needs ${coding.spell(need, 2)} more, but no two of the numbers left make that`;
}
