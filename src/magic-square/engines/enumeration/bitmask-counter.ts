// This counts with the loops of an enumeration, for different numbers that all lie within 32 of each other. The
// unused ones are then the bits of one word, which is kept in reverse too. The values x that leave a dependent blank's
// x + d unused are that word shifted by d; for d − x, the reversed word. So each dependent blank narrows its loop with
// one shift and one AND, and most values are never tried.

import type { Budget } from "../../../common/budget.js";
import { Random } from "../../../common/random.js";
import { countBits, lowestBit, shifted } from "../bits.js";
import { advance, type OnCounted } from "../engine.js";
import type { Problem } from "../finite/problem.js";
import { enumerate } from "./enumeration.js";
import { orderVariables, type VariableOrder } from "./variable-order.js";

/** Sums of values up to this fit 32 bits. */
const LARGEST_VALUE = 2 ** 20;
const STEPS_A_VALUE = 2;
/** Looking for a better order may take this many steps for each node that the best so far would visit. */
const PLANNING_STEPS_A_NODE = 0.5;
/** The best of some hundreds of orders is four times as quick as the average, and more of them add little. */
const MOST_PLANNING_STEPS = 20_000_000;
/** A few probes size up an order. One that comes near the best is probed afresh, or the luckiest would win. */
const PROBES = { fewest: 10, rough: 100, close: 2000 };
const PROMISING = 1.2;
/** In a small tree that many probes would outlast the count, so they stop at this many steps for each node. */
const PROBING_STEPS_A_NODE = 0.05;
/** Few branches reach the innermost loops, so a probe runs those in full. */
const FULL_LOOPS = 4;

export function suitsBitmask({ pool }: Problem): boolean {
  return pool.size === pool.values.length && pool.span <= 32 && pool.magnitude < LARGEST_VALUE;
}

/** Counts in the best order of the blanks that it finds. */
export function countByBitmask(problem: Problem, budget: Budget, onCounted: OnCounted): void {
  const random = new Random(1);
  const start = budget.spent;
  let best: { counter: BitmaskCounter; nodes: number } | undefined;
  do {
    const order = orderVariables(problem, budget, random, best ? 1 + random.fraction() : 1);
    if (!order) return;
    // The lines may settle every blank. That leaves no loop, and one solution at most.
    if (order.settledBy.size === problem.blankCount) {
      if (advance(enumerate(problem, budget), budget) !== "exhausted") onCounted(1);
      return;
    }
    const counter = new BitmaskCounter(order, problem.pool.values, random, budget);
    let nodes = counter.estimate(PROBES.rough);
    if (!best || nodes < PROMISING * best.nodes) nodes = counter.estimate(PROBES.close);
    if (!best || nodes < best.nodes) best = { counter, nodes };
  } while (budget.spent - start < Math.min(PLANNING_STEPS_A_NODE * best.nodes, MOST_PLANNING_STEPS));
  best.counter.walk(0, onCounted);
}

/**
 * Values are counted from the lowest. A dependent blank's value, times its divisor, is a constant plus a multiple of
 * each loop's value. The tables have a row for each loop and a column for each dependent blank.
 */
class BitmaskCounter {
  private readonly width = this.order.settledBy.size;
  private readonly loopCount = this.order.blanks.length - this.width;
  /** The columns of loop k are those from `firstColumn[k]` up to the next loop's. */
  private readonly firstColumn = new Int32Array(this.loopCount + 1).fill(this.width);
  private readonly divisors = new Int32Array(this.width);
  /** Row k + 1 is for loop k; row 0 is zeros. */
  private readonly multiples = new Int32Array((this.loopCount + 1) * this.width);
  /** Row k + 1 is the constant plus the terms of the loops before k; row 0 is the constant. */
  private readonly bases = new Int32Array(this.multiples.length);
  private readonly unused = this.values.reduce((word, value) => word | (1 << (value - this.values[0])), 0);
  private readonly reversed = this.values.reduce((word, value) => word | (1 << (31 - value + this.values[0])), 0);
  /** In a probe, the loops before this one try just one value, and the probe stands for `weight` like it. */
  private sampledLoops = 0;
  private weight = 1;
  private nodes = 0;
  private onCounted?: OnCounted;

  constructor(
    private readonly order: VariableOrder,
    private readonly values: number[],
    private readonly random: Random,
    private readonly budget: Budget,
  ) {
    const loops = order.blanks.filter((blank) => !order.settledBy.has(blank));
    this.firstColumn.set(loops.map((blank, loop) => (loop === 0 ? 0 : order.blanks.indexOf(blank) - loop)));
    for (const [column, [blank, { terms, total }]] of [...order.settledBy].entries()) {
      const own = terms.get(blank) ?? 1;
      const constant = [...terms.values()].reduce((rest, factor) => rest - factor * values[0], total);
      this.divisors[column] = Math.abs(own);
      this.bases[column] = Math.sign(own) * constant;
      for (const [loop, other] of loops.entries())
        this.multiples[(loop + 1) * this.width + column] = -Math.sign(own) * (terms.get(other) ?? 0);
    }
  }

  /** Goes through the whole tree; or, as a probe, down one branch of its first loops. */
  walk(sampledLoops: number, onCounted?: OnCounted): void {
    [this.sampledLoops, this.onCounted, this.weight] = [sampledLoops, onCounted, 1];
    this.run(0, this.open(0, 0, this.unused, this.reversed), this.unused, this.reversed);
  }

  /** This is Knuth's estimate of a tree's size: go down it at random, and let each branch stand for its siblings. */
  estimate(mostProbes: number): number {
    this.nodes = 0;
    const start = this.budget.spent;
    for (let probes = 1; ; probes++) {
      this.walk(Math.max(1, this.loopCount - FULL_LOOPS));
      this.budget.spend(30);
      const nodes = this.nodes / probes;
      const isTooCostly = this.budget.spent - start >= PROBING_STEPS_A_NODE * nodes;
      if (probes >= PROBES.fewest && (probes >= mostProbes || isTooCostly)) return nodes;
    }
  }

  /** Gives the values that are worth trying in a loop, given the value of the one before. */
  private open(loop: number, previous: number, unused: number, reversed: number): number {
    const { bases, multiples, divisors, width } = this;
    const above = Math.imul(loop, width);
    const row = (above + width) | 0;
    const end = this.firstColumn[loop + 1];
    let candidates = unused;
    for (let column = this.firstColumn[loop]; column < end; column++) {
      const base = (bases[above + column] + Math.imul(multiples[above + column], previous)) | 0;
      bases[row + column] = base;
      if (divisors[column] !== 1) continue;
      const slope = multiples[row + column];
      if (slope === 1) candidates &= shifted(unused, base);
      else if (slope === -1) candidates &= shifted(reversed, (31 - base) | 0);
    }
    for (let later = end; later < width && candidates !== 0; later++) {
      bases[row + later] = bases[above + later] + Math.imul(multiples[above + later], previous);
    }
    return candidates;
  }

  private run(loop: number, candidates: number, unused: number, reversed: number): void {
    const { bases, multiples, divisors } = this;
    const row = Math.imul(loop + 1, this.width);
    const first = this.firstColumn[loop];
    const end = this.firstColumn[loop + 1];
    for (let rest = loop < this.sampledLoops ? this.sample(candidates) : candidates; rest !== 0; rest &= rest - 1) {
      this.budget.spend(STEPS_A_VALUE);
      if (this.sampledLoops > 0) this.nodes += this.weight;
      const value = lowestBit(rest);
      let left = unused ^ (1 << value);
      let leftReversed = reversed ^ (1 << (31 - value));
      let column = first;
      for (; column < end; column++) {
        let forced = (bases[row + column] + Math.imul(multiples[row + column], value)) | 0;
        const divisor = divisors[column];
        if (divisor !== 1) forced = forced % divisor === 0 ? (forced / divisor) | 0 : -1;
        if (forced >> 5 !== 0 || ((left >> forced) & 1) === 0) break;
        left ^= 1 << forced;
        leftReversed ^= 1 << (31 - forced);
      }
      if (column < end) continue;
      if (loop === this.loopCount - 1) this.onCounted?.(1);
      else {
        const next = this.open(loop + 1, value, left, leftReversed);
        if (next !== 0) this.run(loop + 1, next, left, leftReversed);
      }
    }
  }

  private sample(candidates: number): number {
    const count = countBits(candidates);
    this.weight *= count;
    let rest = candidates;
    for (let skipped = this.random.below(count); skipped > 0; skipped--) rest &= rest - 1;
    return rest & -rest;
  }
}
