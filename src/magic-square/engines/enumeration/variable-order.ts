import type { Budget } from "../../../common/budget.js";
import { indices } from "../../../common/grid.js";
import type { Random } from "../../../common/random.js";
import { linesThrough, type Problem } from "../finite/problem.js";
import { EchelonForm, type Equation, lineEquations } from "./echelon.js";

/** The blanks in the order to try them. */
export interface VariableOrder {
  blanks: number[];
  lines: Equation[];
  /** For a blank that the free ones before it settle, the equation that says how. */
  settledBy: Map<number, Equation>;
}

/**
 * Orders the blanks so that as many as possible, as early as possible, are settled by those before them.
 * Gaussian elimination finds each such blank and the equation that settles it: at order 4, for one, that
 * the corners make the magic sum. Gives `undefined` if the lines contradict each other.
 *
 * It takes the equation with the fewest blanks left, and its blank on the most lines. A `noise` of 1 only breaks ties.
 */
export function orderVariables(problem: Problem, budget: Budget, random: Random, noise = 1): VariableOrder | undefined {
  const lines = lineEquations(problem);
  const echelon = new EchelonForm(problem.pool.magnitude, budget);
  // A line that follows from the others leaves 0 = 0, and one that contradicts them leaves another total.
  if (lines.some((line) => echelon.include(line)?.total)) return undefined;
  const degrees = linesThrough(problem).map((through) => through.length + 1.5 * noise * random.fraction());
  const settledBy = new Map<number, Equation>();
  while (echelon.placed.size < problem.blankCount) {
    let candidates = indices(problem.blankCount);
    let fewest = Infinity;
    for (const equation of [...lines, ...echelon.rows.values()]) {
      budget.spend(5 + 2 * equation.terms.size);
      const unplaced = echelon.unplaced(equation);
      const length = unplaced.length + (unplaced.length > 1 ? noise : 1) * random.fraction();
      if (unplaced.length > 0 && length < fewest) [candidates, fewest] = [unplaced, length];
    }
    const blank = candidates
      .filter((other) => !echelon.placed.has(other))
      .reduce((a, b) => (degrees[b] > degrees[a] ? b : a));
    const equation = echelon.place(blank);
    if (equation) settledBy.set(blank, equation);
  }
  // Rows that are not fully reduced may no longer imply the lines, so then those alone must bind.
  if (!echelon.isReduced) settledBy.clear();
  return { blanks: [...echelon.placed], lines, settledBy };
}
