// The last lines of a square are the hard ones: few numbers are left, and they must meet several exact sums at once.
// That is likely only if those numbers are nearly equal. So this search anneals a near-solution with the middling
// numbers on the last blanks, makes one line after another exact by swaps that keep it so, and hands the last blanks,
// the tail, to the complete search. When it is stuck it frees some blanks and retries. It can never prove anything.

import type { Budget } from "../../../common/budget.js";
import type { BranchingOptions } from "../complete/branching.js";
import { completeSearch } from "../complete/complete-search.js";
import { advance, type Heuristic } from "../engine.js";
import { type Assignment, type Problem, subproblemOf, usesWholePool } from "../finite/problem.js";
import { Annealer } from "./annealer.js";
import { choosePool } from "./choose-pool.js";
import { layOut, NO_LINE, safestFillOrder } from "./fill-order.js";

// These settings were tuned together on seeded puzzles of orders 8 to 100.
/** A shorter tail seldom has a solution, and a longer one takes too long to search. Pairs halve its freedom. */
const TAIL_BLANKS = 35;
const SHORTEST_TAIL = 16;
const PAIRED_TAIL_BLANKS = 44;
const LONGEST_TAIL_FRACTION = 0.7;
/** The steps for the tail grow with each retry, since an easy one is better annealed again than searched for long. */
const TAIL_STEPS = { first: 50_000, more: 15_000, most: 300_000 };
/** A long fill order is costly to prepare, so it gets more retries before a restart. So does each later one. */
const RETRIES = { least: 5, blanksEach: 5, most: 100 };
/** A retry frees at least this many slots, and now and then far more, so that no early mistake lasts for ever. */
const REOPENED = { least: 6, power: 0.7 };
/** Each round compares more fill orders, but a long one is too costly to plan three times. */
const ORDERS_COMPARED = { aRound: 3, most: 8, manyBlanks: 2000 };
/** Fixing slots disturbs the open ones, so they are annealed again whenever they have dwindled to this fraction. */
const ANNEAL_AGAIN_AT = 0.7;
/** These are the swaps for each slot and the temperature: at the start, as the open slots dwindle, and on a retry. */
const FIRST = { swaps: 50, temperature: 2 };
const AGAIN = { swaps: 12, temperature: 1.4 };
const REHEAT = { swaps: 7, temperature: 8 };
/** Large squares have so much freedom early on that more annealing, or more choice of swaps, is wasted. */
const MOST_SWAPS = 100_000;
const MOST_PARTNERS = 400;
const FREE_SLOTS_TRIED = 6;

/** Restarts for ever with a new fill order; and where there are numbers to spare, with a new guess at which to use. */
export function* localSearch(problem: Problem, order: number, options: BranchingOptions, budget: Budget): Heuristic {
  const mustGuess = !usesWholePool(problem);
  for (let round = 1; ; yield "paused") {
    const guess = mustGuess ? choosePool(problem, order, options.random, budget) : undefined;
    if (mustGuess && !guess) continue;
    for (const found of searchRound(guess ?? problem, round++, options, budget))
      yield guess && found !== "paused" ? guess.complete(found) : found;
  }
}

/** Tries again and again to fill the blanks in one order. */
function* searchRound(problem: Problem, round: number, options: BranchingOptions, budget: Budget) {
  const { blankCount: slots, pool } = problem;
  const { random } = options;
  const layout = layOut(problem, budget);
  const { stride } = layout;
  /** This is the usual distance between neighbouring numbers. Its square sets the scale of the costs. */
  const gap = pool.span / slots;
  const unit = gap * gap;
  const orders = slots > ORDERS_COMPARED.manyBlanks ? round : ORDERS_COMPARED.aRound * round;
  const fillOrder = safestFillOrder(layout, Math.min(orders, ORDERS_COMPARED.most), gap, random, budget);
  const { closes, blankAt } = fillOrder;
  const annealer = new Annealer(pool, layout, fillOrder, random, budget);
  /** The slots before this one are fixed, and the lines that end among them are exact. */
  let fixed = 0;
  let openWhenAnnealed = 0;

  anneal(FIRST);
  const retries = round * Math.min(RETRIES.most, RETRIES.least + slots / RETRIES.blanksEach);
  for (let retry = 0; retry < retries; retry++) {
    const tailSteps = Math.min(round === 1 ? TAIL_STEPS.first + retry * TAIL_STEPS.more : Infinity, TAIL_STEPS.most);
    yield closeLines() ? searchTail(tailSteps) : "paused";
    reopen();
  }

  function anneal({ swaps, temperature }: typeof FIRST): void {
    openWhenAnnealed = slots - fixed;
    annealer.anneal(fixed, Math.min(swaps * openWhenAnnealed, MOST_SWAPS), temperature * unit);
  }

  function closeLines(): boolean {
    const tail = Math.min(
      problem.isPaired ? PAIRED_TAIL_BLANKS : TAIL_BLANKS,
      Math.max(SHORTEST_TAIL, LONGEST_TAIL_FRACTION * slots),
    );
    while (slots - fixed > tail) {
      if (!closeNextLine()) return false;
      if (slots - fixed < ANNEAL_AGAIN_AT * openWhenAnnealed) anneal(AGAIN);
    }
    return true;
  }

  /** Finds the cheapest swap at a slot that ends no line, after which the next slots that do end one can be met. */
  function closeNextLine(): boolean {
    let forced = fixed;
    while (closes[forced] === NO_LINE) forced += stride;
    let end = forced;
    while (end < slots && closes[end] !== NO_LINE) end += stride;

    let best = { cost: Infinity, slot: 0, partner: 0 };
    for (let slot = Math.max(fixed, forced - FREE_SLOTS_TRIED * stride); slot < forced; slot += stride) {
      // With plenty of slots left, the first few choices are good enough.
      if (best.cost < Infinity && slots - slot > 10 * MOST_PARTNERS) break;
      const partners = Math.min(slots - slot, MOST_PARTNERS);
      budget.spend(7 * partners);
      for (let index = 0; index < partners; index++) {
        const partner = slot + (partners < MOST_PARTNERS ? index : random.below(slots - slot));
        const cost = annealer.swap(slot, partner) + force(forced, end, false) + 2 * unit * random.fraction();
        if (cost < best.cost) best = { cost, slot, partner };
        annealer.swap(slot, partner);
      }
    }
    if (best.cost === Infinity) return false;
    annealer.swap(best.slot, best.partner);
    force(forced, end, true);
    fixed = end;
    return true;
  }

  /** Gives each slot up to `end` the number that makes its line exact. The cost is infinite if one is taken. */
  function force(slot: number, end: number, keep: boolean): number {
    if (slot === end) return 0;
    const partner = annealer.find(annealer.numberAt[slot] - annealer.error[closes[slot]], slot);
    if (partner < 0) return Infinity;
    const change = annealer.swap(slot, partner);
    const cost = annealer.isExactAt(slot) ? change + force(slot + stride, end, keep) : Infinity;
    if (!keep) annealer.swap(slot, partner);
    return cost;
  }

  function searchTail(steps: number): Assignment | "paused" {
    budget.spend(3 * slots);
    const near = new Array<number>(slots).fill(Number.NaN);
    for (let slot = 0; slot < slots; slot++) near[blankAt[slot]] = annealer.numberAt[slot];
    const partial = near.slice();
    for (let slot = fixed; slot < slots; slot++) partial[blankAt[slot]] = Number.NaN;
    const tail = subproblemOf(problem, partial);
    const search = completeSearch(tail, { ...options, hint: tail.restrict(near) }, budget);
    const found = advance(search, budget, budget.spent + steps);
    return typeof found === "string" ? "paused" : tail.complete(found);
  }

  /** Steps back to the start of an earlier line: usually a little, now and then a long way. */
  function reopen(): void {
    const distance = Math.floor(REOPENED.least * Math.exp(-REOPENED.power * Math.log(1 - random.fraction())));
    let slot = Math.max(0, fixed - stride * distance);
    while (slot > 0 && (closes[slot] !== NO_LINE || closes[slot - stride] === NO_LINE)) slot -= stride;
    fixed = slot;
    anneal(REHEAT);
  }
}
