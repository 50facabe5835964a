import type { Budget } from "../../../common/budget.js";
import type { Random } from "../../../common/random.js";
import type { Pool } from "../../finite/pool.js";
import type { Filling, Problem } from "../../finite/problem.js";
import type { Engine, Progress } from "../engine.js";
import { schedule } from "./equations.js";
import { type Term, termsByDepth } from "./terms.js";

/** Elimination over more blanks than a square of order 30 has would outlast any deadline. */
const MOST_BLANKS = 900;
const STEPS_A_VISIT = 3;
const VISITS_A_BATCH = 1024;

/**
 * Nested loops over the blanks in a fixed order, each over the interval that its equations leave. It is
 * complete, keeps nothing for each candidate, and needs no known sum: so it suits counting and wide ranges.
 */
export class Enumeration implements Engine {
  private readonly pool: Pool;
  private readonly blanks: number[];
  private readonly terms: Term[][];
  private readonly stock: Int32Array;
  // By depth: the number placed; the loop's values, `low` to `high` − 1; where it is; how many are untried.
  private readonly numberAt: Float64Array;
  private readonly low: Int32Array;
  private readonly high: Int32Array;
  private readonly cursor: Int32Array;
  private readonly untried: Int32Array;
  private depth = -1;

  static suits(problem: Problem): boolean {
    return problem.blankCount <= MOST_BLANKS;
  }

  /** With `random`, each loop starts near the value that would spread its lines' needs evenly. */
  constructor(
    problem: Problem,
    private readonly budget: Budget,
    private readonly random?: Random,
  ) {
    const planned = schedule(problem, budget);
    this.pool = problem.pool;
    this.blanks = planned?.blanks ?? [];
    this.terms = planned ? termsByDepth(planned, problem.pool) : [];
    this.stock = problem.pool.stock.slice();
    this.numberAt = new Float64Array(problem.blankCount);
    this.low = new Int32Array(problem.blankCount);
    this.high = new Int32Array(problem.blankCount);
    this.cursor = new Int32Array(problem.blankCount);
    this.untried = new Int32Array(problem.blankCount);
    this.restart();
  }

  restart(): void {
    for (let depth = 0; depth < this.depth; depth++) this.stock[this.cursor[depth]]++;
    this.depth = this.blanks.length > 0 ? 0 : -1;
    if (this.depth === 0) this.openLoop(0);
  }

  advance(pauseAt: number): Progress {
    while (this.depth >= 0) {
      if (this.budget.spent >= pauseAt) return "paused";
      if (this.runBatch()) return "solved";
    }
    return "exhausted";
  }

  solution(): Filling {
    const filling = new Float64Array(this.blanks.length);
    for (const [depth, blank] of this.blanks.entries()) filling[blank] = this.numberAt[depth];
    return filling;
  }

  /** Visits a batch of nodes, and says whether it stopped at a solution. */
  private runBatch(): boolean {
    const { stock, numberAt, cursor } = this;
    const { values } = this.pool;
    const last = this.blanks.length - 1;
    let depth = this.depth;
    let visits = 0;
    let isSolved = false;
    while (depth >= 0 && visits < VISITS_A_BATCH && !isSolved) {
      visits++;
      const value = this.nextValue(depth);
      if (value < 0) {
        if (--depth >= 0) stock[cursor[depth]]++;
        continue;
      }
      numberAt[depth] = values[value];
      if (depth === last) isSolved = true;
      else if (this.openLoop(depth + 1)) {
        stock[value]--;
        depth++;
      }
    }
    this.depth = depth;
    this.budget.spend(STEPS_A_VISIT * visits);
    return isSolved;
  }

  /** The loop's next value that is in stock, or −1. It wraps round, as it may have started anywhere. */
  private nextValue(depth: number): number {
    let value = this.cursor[depth];
    for (let untried = this.untried[depth]; untried > 0; untried--) {
      if (++value === this.high[depth]) value = this.low[depth];
      if (this.stock[value] === 0) continue;
      this.cursor[depth] = value;
      this.untried[depth] = untried - 1;
      return value;
    }
    return -1;
  }

  /** Sets up the loop of a blank, and says whether it has any value to try. */
  private openLoop(depth: number): boolean {
    const terms = this.terms[depth];
    let least = -Infinity;
    let most = Infinity;
    for (let index = 0; index < terms.length; index++) {
      const term = terms[index];
      const { previous, coefficient } = term;
      if (previous !== undefined) term.rest = previous.rest - previous.coefficient * this.numberAt[previous.depth];
      const from = (term.rest - (coefficient > 0 ? term.laterMost : term.laterLeast)) / coefficient;
      const to = (term.rest - (coefficient > 0 ? term.laterLeast : term.laterMost)) / coefficient;
      if (from > least) least = from;
      if (to < most) most = to;
    }
    const low = this.pool.firstAtLeast(Math.ceil(least));
    const high = this.pool.firstAtLeast(Math.floor(most) + 1);
    this.untried[depth] = high - low;
    if (high <= low) return false;
    this.low[depth] = low;
    this.high[depth] = high;
    this.cursor[depth] = (this.random && high - low > 1 ? this.evenStart(terms, low, high, this.random) : low) - 1;
    return true;
  }

  private evenStart(terms: Term[], low: number, high: number, random: Random): number {
    const { values } = this.pool;
    const span = values[values.length - 1] - values[0] || 1;
    const middle = values[0] + span / 2;
    let pull = 0;
    let weight = 0;
    for (const { rest, coefficient, laterLeast, laterMost } of terms) {
      const laterTerms = (laterMost - laterLeast) / span || 1;
      pull += (coefficient * (rest - (laterLeast + laterMost) / 2 - coefficient * middle)) / laterTerms;
      weight += (coefficient * coefficient) / laterTerms;
    }
    const even = this.pool.firstAtLeast(Math.round(middle + pull / (1 + weight)));
    const start = even + Math.round((random.fraction() - 0.5) * 0.5 * (high - low));
    return Math.max(low, Math.min(high - 1, start));
  }
}
