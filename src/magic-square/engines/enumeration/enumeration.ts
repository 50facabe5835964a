import type { Budget } from "../../../common/budget.js";
import { Random } from "../../../common/random.js";
import { MAX_FREE_BLANKS } from "../../model/limits.js";
import type { Engine } from "../engine.js";
import type { Pool } from "../finite/pool.js";
import { type Problem, typicalNumber } from "../finite/problem.js";
import { type Equation, orderVariables, type VariableOrder } from "./variable-order.js";

/** A pause costs as much as several tries. */
const STEPS_BETWEEN_PAUSES = 512;
const RESTART_GROWTH = 0.01;

/** An equation, as one loop sees it: some of its blanks are placed, one is the loop's, and some come later. */
interface Bound {
  total: number;
  earlier: { blank: number; factor: number }[];
  /** The loop's own coefficient, which is never negative. */
  coefficient: number;
  /** The later coefficients that are positive, added up; and those that are negative. */
  rising: number;
  falling: number;
  /** What the loop's term and the later ones must add up to, as of when the loop was opened. */
  rest: number;
}

/** One blank that is tried with every value, and the blanks that follow from it. */
class Loop {
  readonly bounds: Bound[] = [];
  /** Each of these blanks is the only later term of its bound. */
  readonly dependents: { blank: number; bound: Bound }[] = [];
  /** It runs over the values from `low` to `high` − 1, and wraps round, as it may start anywhere. */
  low = 0;
  high = 0;
  cursor = 0;
  untried = 0;

  /** `place` is the number of blanks before its own. */
  constructor(
    readonly blank: number,
    readonly place: number,
  ) {}

  /** Takes the interval that the equations leave, with these numbers in the earlier blanks. */
  open(numberAt: number[], pool: Pool): void {
    const lowest = pool.values[0];
    const highest = pool.values[pool.values.length - 1];
    let least = -Infinity;
    let most = Infinity;
    for (const bound of this.bounds) {
      const { coefficient, rising, falling } = bound;
      let rest = bound.total;
      for (const { blank, factor } of bound.earlier) rest -= factor * numberAt[blank];
      bound.rest = rest;
      if (coefficient === 0) continue;
      least = Math.max(least, (rest - (rising * highest + falling * lowest)) / coefficient);
      most = Math.min(most, (rest - (rising * lowest + falling * highest)) / coefficient);
    }
    this.low = pool.firstAtLeast(Math.ceil(least));
    this.high = pool.firstAtLeast(Math.floor(most) + 1);
    this.untried = this.high - this.low;
    this.cursor = this.low - 1;
  }
}

export function suitsEnumeration(problem: Problem): boolean {
  return problem.blankCount <= MAX_FREE_BLANKS;
}

/**
 * Runs nested loops over the free blanks, each over the interval that its equations leave. It is
 * complete, keeps nothing for each candidate, and needs no known sum: so it suits counting and wide ranges.
 *
 * With `random`, each loop starts near the value that would spread its lines' needs evenly. An early bad choice can
 * hold it for ever, so it may start afresh after `restartSteps`, and a little later each time; solutions then repeat.
 */
export function* enumerate(problem: Problem, budget: Budget, random?: Random, restartSteps = Infinity): Engine {
  const { pool, blankCount } = problem;
  budget.spend(300 + 60 * blankCount + (pool.values.length >> 2));
  const planned = orderVariables(problem, budget, new Random(1));
  if (!planned) return "exhausted";
  const loops = buildLoops(planned);
  const counts = pool.counts.slice();
  const numberAt = new Array<number>(blankCount).fill(Number.NaN);
  const stepsATry = 2 + (blankCount >> 6);
  const typical = typicalNumber(problem);
  /** The values that are out of the pool, oldest first. */
  const taken = new Int32Array(blankCount);
  let takenCount = 0;

  const take = (blank: number, value: number) => {
    if (value < 0 || counts[value] === 0) return false;
    numberAt[blank] = pool.values[value];
    counts[value]--;
    taken[takenCount++] = value;
    return true;
  };
  const place = ({ blank, cursor, dependents }: Loop) => {
    if (!take(blank, cursor)) return false;
    for (const { blank: dependent, bound } of dependents) {
      const forced = (bound.rest - bound.coefficient * numberAt[blank]) / (bound.rising + bound.falling);
      if (!take(dependent, pool.indexOf(forced))) return false;
    }
    return true;
  };
  const open = (loop: Loop) => {
    loop.open(numberAt, pool);
    if (random && loop.untried > 1) loop.cursor = evenStart(loop, pool, typical, random) - 1;
  };

  for (let restarts = 0; ; restarts++) {
    const stepLimit = restartSteps * (1 + RESTART_GROWTH * restarts);
    open(loops[0]);
    for (let depth = 0, steps = 0; steps < stepLimit; ) {
      const loop = loops[depth];
      while (takenCount > loop.place) counts[taken[--takenCount]]++;
      if (++loop.cursor === loop.high) loop.cursor = loop.low;
      if (loop.untried-- <= 0) depth--;
      else if (counts[loop.cursor] === 0) continue;
      else if (place(loop)) {
        if (depth === loops.length - 1) yield numberAt;
        else open(loops[++depth]);
      }
      if (depth < 0) return "exhausted";
      budget.spend(stepsATry);
      steps += stepsATry;
      if (steps % STEPS_BETWEEN_PAUSES < stepsATry) yield "paused";
    }
  }
}

function buildLoops({ blanks, settledBy, lines }: VariableOrder): Loop[] {
  const placeOf = new Map(blanks.map((blank, place) => [blank, place]));
  const addBound = (loop: Loop, { terms, total }: Equation) => {
    const own = terms.get(loop.blank) ?? 0;
    const sign = own < 0 ? -1 : 1;
    const bound: Bound = { total: sign * total, earlier: [], coefficient: sign * own, rising: 0, falling: 0, rest: 0 };
    for (const [blank, factor] of terms) {
      if ((placeOf.get(blank) ?? 0) < loop.place) bound.earlier.push({ blank, factor: sign * factor });
      else if (blank !== loop.blank) bound[sign * factor > 0 ? "rising" : "falling"] += sign * factor;
    }
    loop.bounds.push(bound);
    return bound;
  };
  const loops: Loop[] = [];
  for (const [place, blank] of blanks.entries()) {
    const equation = settledBy.get(blank);
    const last = loops.at(-1);
    if (equation && last) last.dependents.push({ blank, bound: addBound(last, equation) });
    else {
      const loop = new Loop(blank, place);
      for (const line of equation ? [equation] : lines) if (line.terms.has(blank)) addBound(loop, line);
      loops.push(loop);
    }
  }
  return loops;
}

/** Picks a value near the one that leaves the later blanks of its lines an average need, by least squares. */
function evenStart({ bounds, low, high }: Loop, pool: Pool, typical: number, random: Random): number {
  let offset = 0;
  let weight = 1;
  for (const { rest, coefficient, rising, falling } of bounds) {
    offset += (coefficient * (rest - (rising + falling + coefficient) * typical)) / (rising - falling || 1);
    weight += (coefficient * coefficient) / (rising - falling || 1);
  }
  const within = (value: number) => Math.max(low, Math.min(high - 1, value));
  const even = within(pool.firstAtLeast(Math.round(typical + offset / weight)));
  const leeway = 2 + Math.min(even - low, high - even);
  return within(even + Math.round((random.fraction() - 0.5) * leeway));
}
