import type { Budget } from "../../../common/budget.js";
import { hasKnownSum, type Problem } from "../../finite/problem.js";

/** The blanks, each times its coefficient, add up to `total`. */
export interface Equation {
  terms: Map<number, number>;
  total: number;
}

/** The blanks in the order to try them, with the lines and the further equations that follow from them. */
export interface Schedule {
  blanks: number[];
  equations: Equation[];
}

/** An equation of the echelon form: no other one mentions its pivot. */
interface Row extends Equation {
  pivot: number;
}

/**
 * Orders the blanks so that as many as possible, as early as possible, are settled by those before them.
 * Gaussian elimination finds each such blank and the equation that settles it: at order 4, for one, that
 * the corners make the magic sum. Gives `undefined` if the lines contradict each other.
 */
export function schedule(problem: Problem, budget: Budget): Schedule | undefined {
  const lines = lineEquations(problem);
  const { values } = problem.pool;
  const echelon = new Echelon(Math.max(1, -values[0], values[values.length - 1]), budget);
  if (!lines.every((line) => echelon.include(line))) return undefined;
  const lineCounts = new Int32Array(problem.blankCount);
  for (const line of problem.lines) for (const blank of line.blanks) lineCounts[blank]++;

  const implied: Equation[] = [];
  while (echelon.placed.size < problem.blankCount) {
    const shortest = echelon.shortest([...lines, ...echelon.rows]);
    const candidates = shortest ?? [...lineCounts.keys()].filter((blank) => !echelon.placed.has(blank));
    const settledBy = echelon.place(
      candidates.reduce((best, blank) => (lineCounts[blank] > lineCounts[best] ? blank : best)),
    );
    if (settledBy) implied.push(settledBy);
  }
  return { blanks: [...echelon.placed], equations: [...implied, ...lines] };
}

/** With the magic sum unknown, each line is set against the shortest one instead. */
function lineEquations(problem: Problem): Equation[] {
  const equations = problem.lines.map(({ blanks, need }) => ({
    terms: new Map(blanks.map((blank) => [blank, 1])),
    total: need,
  }));
  if (hasKnownSum(problem)) return equations;
  const { lines } = problem;
  const yardstick = lines.indexOf(
    lines.reduce((best, line) => (line.blanks.length < best.blanks.length ? line : best)),
  );
  return equations.map((equation, line) =>
    blend(equation, lines[yardstick].share, equations[yardstick], -lines[line].share),
  );
}

function blend(first: Equation, firstFactor: number, second: Equation, secondFactor: number): Equation {
  const terms = new Map<number, number>();
  for (const [blank, coefficient] of first.terms) terms.set(blank, coefficient * firstFactor);
  for (const [blank, coefficient] of second.terms) {
    const sum = (terms.get(blank) ?? 0) + coefficient * secondFactor;
    if (sum === 0) terms.delete(blank);
    else terms.set(blank, sum);
  }
  const total = first.total * firstFactor + second.total * secondFactor;
  let divisor = Math.abs(total);
  for (const coefficient of terms.values()) divisor = gcd(divisor, Math.abs(coefficient));
  if (divisor > 1) for (const [blank, coefficient] of terms) terms.set(blank, coefficient / divisor);
  return { terms, total: total / (divisor || 1) };
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

/** The equations in reduced echelon form, with every pivot among the blanks not yet placed. */
class Echelon {
  rows: Row[] = [];
  readonly placed = new Set<number>();

  constructor(
    private readonly largestNumber: number,
    private readonly budget: Budget,
  ) {}

  /** False if the equation contradicts the earlier ones. */
  include(equation: Equation): boolean {
    let reduced: Equation | undefined = equation;
    for (const row of this.rows) reduced &&= this.eliminate(reduced, row);
    if (!reduced) return true;
    const [pivot] = reduced.terms.keys();
    if (pivot === undefined) return reduced.total === 0;
    this.pivotOn({ ...reduced, pivot });
    return true;
  }

  /** Places a blank next, and gives the equation that settles it, if the earlier blanks do. */
  place(blank: number): Equation | undefined {
    this.placed.add(blank);
    const row = this.rows.find(({ pivot }) => pivot === blank);
    if (!row) return undefined;
    this.rows = this.rows.filter((other) => other !== row);
    const [pivot] = this.unplaced(row);
    if (pivot === undefined) return row;
    this.pivotOn({ ...row, pivot });
    return undefined;
  }

  /** The unplaced blanks of the equation that has the fewest, but some. */
  shortest(equations: Equation[]): number[] | undefined {
    let best: Equation | undefined;
    let fewest = Infinity;
    for (const equation of equations) {
      let count = 0;
      for (const blank of equation.terms.keys()) if (!this.placed.has(blank) && ++count > fewest) break;
      this.budget.spend(2 * equation.terms.size);
      if (count > 0 && count < fewest) [best, fewest] = [equation, count];
    }
    return best && this.unplaced(best);
  }

  private unplaced({ terms }: Equation): number[] {
    return [...terms.keys()].filter((blank) => !this.placed.has(blank));
  }

  private pivotOn(row: Row): void {
    this.rows = this.rows.flatMap((other) => {
      const reduced = this.eliminate(other, row);
      if (reduced === other) return other;
      return reduced ? { ...reduced, pivot: other.pivot } : [];
    });
    this.rows.push(row);
  }

  /** Gives `undefined` where the result could round. That loses some pruning, but the lines still hold. */
  private eliminate(equation: Equation, row: Row): Equation | undefined {
    this.budget.spend(3);
    const factor = equation.terms.get(row.pivot);
    if (factor === undefined) return equation;
    this.budget.spend(12 * (equation.terms.size + row.terms.size));
    const pivotFactor = row.terms.get(row.pivot) ?? 1;
    const reach = Math.abs(pivotFactor) * this.reach(equation) + Math.abs(factor) * this.reach(row);
    return Number.isSafeInteger(reach) ? blend(equation, pivotFactor, row, -factor) : undefined;
  }

  /** No partial sum of the equation is larger than this. */
  private reach({ terms, total }: Equation): number {
    let reach = Math.abs(total);
    for (const coefficient of terms.values()) reach += Math.abs(coefficient) * this.largestNumber;
    return reach;
  }
}
