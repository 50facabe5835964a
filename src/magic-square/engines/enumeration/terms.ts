import type { Pool } from "../../finite/pool.js";
import type { Schedule } from "./equations.js";

/** One blank's part in one equation. */
export class Term {
  /** What this term and the later ones of the equation must add up to. */
  rest: number;

  constructor(
    readonly depth: number,
    readonly coefficient: number,
    readonly previous: Term | undefined,
    /** The least and the most that the later terms can add up to. */
    readonly laterLeast: number,
    readonly laterMost: number,
    total: number,
  ) {
    this.rest = total;
  }
}

/** For each depth of the schedule, the terms of its blank. */
export function termsByDepth({ blanks, equations }: Schedule, { values }: Pool): Term[][] {
  const depthOf = new Map(blanks.map((blank, depth) => [blank, depth]));
  const [lowest, highest] = [values[0], values[values.length - 1]];
  const byDepth = blanks.map((): Term[] => []);
  const seen = new Set<string>();
  for (const { terms, total } of equations) {
    const ordered = [...terms]
      .map(([blank, factor]) => ({ depth: depthOf.get(blank) ?? 0, factor }))
      .sort((a, b) => a.depth - b.depth);
    const sign = Math.sign(ordered[0]?.factor);
    const key = `${sign * total}=${ordered.map(({ depth, factor }) => `${sign * factor}*${depth}`)}`;
    if (seen.has(key)) continue;
    seen.add(key);

    let rising = ordered.reduce((sum, { factor }) => sum + Math.max(factor, 0), 0);
    let falling = ordered.reduce((sum, { factor }) => sum + Math.min(factor, 0), 0);
    let previous: Term | undefined;
    for (const { depth, factor } of ordered) {
      if (factor > 0) rising -= factor;
      else falling -= factor;
      previous = new Term(
        depth,
        factor,
        previous,
        rising * lowest + falling * highest,
        rising * highest + falling * lowest,
        total,
      );
      byDepth[depth].push(previous);
    }
  }
  return byDepth;
}
