import type { Budget } from "../../../common/budget.js";
import { indices } from "../../../common/grid.js";
import type { Random } from "../../../common/random.js";
import { smallGcd } from "../../model/exact.js";
import { hasKnownSum, linesThrough, type Problem } from "../finite/problem.js";

/** The blanks, each times its coefficient, add up to `total`. */
export interface Equation {
  terms: Map<number, number>;
  total: number;
}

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

/** The equations in reduced echelon form, with every pivot among the blanks not yet placed. */
class EchelonForm {
  readonly placed = new Set<number>();
  /** Each row is under its pivot, which no other row mentions; unless a step was left out because it could round. */
  readonly rows = new Map<number, Equation>();
  isReduced = true;

  constructor(
    private readonly largestNumber: number,
    private readonly budget: Budget,
  ) {}

  /** Takes in an equation; or gives what the rows leave of it, if that has no unplaced blank. */
  include(equation: Equation): Equation | undefined {
    let reduced = equation;
    for (const [pivot, row] of this.rows) reduced = this.eliminate(reduced, row, pivot);
    const [pivot] = this.unplaced(reduced);
    if (pivot === undefined) return reduced;
    for (const [other, row] of this.rows) this.rows.set(other, this.eliminate(row, reduced, pivot));
    this.rows.set(pivot, reduced);
    return undefined;
  }

  /** Places a blank next, and gives the equation that settles it, if the earlier blanks do. */
  place(blank: number): Equation | undefined {
    const row = this.rows.get(blank);
    this.placed.add(blank);
    this.rows.delete(blank);
    return row && this.include(row);
  }

  unplaced({ terms }: Equation): number[] {
    return [...terms.keys()].filter((blank) => !this.placed.has(blank));
  }

  private eliminate(equation: Equation, row: Equation, pivot: number): Equation {
    this.budget.spend(3);
    const factor = equation.terms.get(pivot);
    if (factor === undefined) return equation;
    this.budget.spend(12 * (equation.terms.size + row.terms.size));
    const pivotFactor = row.terms.get(pivot) ?? 1;
    const magnitude = Math.abs(pivotFactor) * this.magnitude(equation) + Math.abs(factor) * this.magnitude(row);
    if (Number.isSafeInteger(magnitude)) return combine(equation, pivotFactor, row, -factor);
    this.isReduced = false;
    return equation;
  }

  /** No partial sum of the equation is larger than this. */
  private magnitude({ terms, total }: Equation): number {
    let magnitude = Math.abs(total);
    for (const coefficient of terms.values()) magnitude += Math.abs(coefficient) * this.largestNumber;
    return magnitude;
  }
}

/** With the magic sum unknown, each line is set against the shortest one instead. */
function lineEquations(problem: Problem): Equation[] {
  const equations = problem.lines.map(({ blanks, need }) => ({
    terms: new Map(blanks.map((blank) => [blank, 1])),
    total: need,
  }));
  if (hasKnownSum(problem)) return equations;
  const { lines } = problem;
  const shortest = lines.indexOf(lines.reduce((best, line) => (line.blanks.length < best.blanks.length ? line : best)));
  return equations.map((equation, line) =>
    combine(equation, lines[shortest].averages, equations[shortest], -lines[line].averages),
  );
}

/** A sum of multiples of two equations, in lowest terms. */
function combine(first: Equation, firstFactor: number, second: Equation, secondFactor: number): Equation {
  const terms = new Map<number, number>();
  for (const [blank, coefficient] of first.terms) terms.set(blank, coefficient * firstFactor);
  for (const [blank, coefficient] of second.terms) {
    const sum = (terms.get(blank) ?? 0) + coefficient * secondFactor;
    if (sum === 0) terms.delete(blank);
    else terms.set(blank, sum);
  }
  const total = first.total * firstFactor + second.total * secondFactor;
  let divisor = Math.abs(total);
  for (const coefficient of terms.values()) divisor = smallGcd(divisor, Math.abs(coefficient));
  if (divisor > 1) for (const [blank, coefficient] of terms) terms.set(blank, coefficient / divisor);
  return { terms, total: total / (divisor || 1) };
}
