import type { Pool } from "../finite/pool.js";
import type { Equation } from "./echelon.js";
import type { VariableOrder } from "./variable-order.js";

/** An equation, as one loop sees it: some of its blanks are placed, one is the loop's, and some come later. */
export interface Bound {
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
export class Loop {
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

export function buildLoops({ blanks, settledBy, lines }: VariableOrder): Loop[] {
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
