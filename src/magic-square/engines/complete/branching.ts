import type { Budget } from "../../../common/budget.js";
import type { Random } from "../../../common/random.js";
import type { Assignment } from "../finite/problem.js";
import { EMPTY, type SearchState } from "./search-state.js";

/** How a search orders its values. No setting changes what it finds in the end. */
export interface BranchingOptions {
  random: Random;
  /** The weight of chance is under 1 for speed, and 10 or more for variety. */
  noise: number;
  /** A near-solution to stay close to. */
  hint?: Assignment;
}

// These weights were tuned together on seeded puzzles of orders 8 to 100.
const TAKE_EXTREMES = 0.6;
const FOLLOW_HINT = 0.4;
/** What the other blanks of a line add to a blank's urgency, by the line's number of blanks. */
const NEIGHBOUR_WEIGHTS = [0, 0, 1, 0.5];
/** So near the end, trying values costs less than ranking them. */
const FEWEST_RANKED_BLANKS = 12;

/** Prefers few candidates, and above all short lines that cross other short lines: those fail soonest. */
export function chooseBlank(state: SearchState, budget: Budget): number {
  const { domains, valueAt, linesAt, members, open } = state;
  budget.spend(valueAt.length * (2 + (domains.words >> 1)));
  const blankUrgency = new Array<number>(valueAt.length).fill(0);
  const lineUrgency = new Array<number>(open.length);
  for (let line = 0; line < open.length; line++) {
    const count = open[line];
    const urgency = 1 / (count * count * Math.sqrt(count));
    for (let index = 0; index < count; index++) blankUrgency[members[line][index]] += urgency;
    lineUrgency[line] = -count * urgency;
  }
  for (let line = 0; line < open.length; line++) {
    const count = open[line];
    let crossing = lineUrgency[line];
    for (let index = 0; index < count && count <= 3; index++) crossing += blankUrgency[members[line][index]];
    lineUrgency[line] = count > 0 && count <= 3 ? crossing * NEIGHBOUR_WEIGHTS[count] : 0;
  }
  let best = 0;
  let bestScore = Infinity;
  for (let blank = 0; blank < valueAt.length; blank++) {
    if (valueAt[blank] !== EMPTY) continue;
    const size = domains.size(blank);
    if (size < 2) return blank;
    let urgency = blankUrgency[blank];
    for (const line of linesAt[blank]) urgency += lineUrgency[line];
    const score = size / (urgency * urgency * urgency * urgency);
    if (score < bestScore) {
      bestScore = score;
      best = blank;
    }
  }
  return best;
}

/** Lists the blank's candidates, the most promising last. */
export function orderValues(state: SearchState, blank: number, options: BranchingOptions, budget: Budget): number[] {
  const { domains, valueAt, filled, pool, linesAt, members, open, need } = state;
  const candidates: number[] = [];
  const count = domains.list(blank, candidates);
  if (count < 2 || (valueAt.length - filled <= FEWEST_RANKED_BLANKS && options.noise <= 1)) return candidates;
  const noise = options.noise * spread(state);
  budget.spend(count * (6 + (count >> 3)));
  const ranked = candidates.map((value) => {
    const number = pool.values[value];
    let cost = costOf(state, blank, number, options);
    // In a line with two blanks, the other one is settled too.
    for (const line of linesAt[blank]) {
      if (open[line] === 2)
        cost += costOf(state, members[line][0] + members[line][1] - blank, need[line] - number, options);
    }
    return { value, cost: cost + noise * options.random.fraction() };
  });
  return ranked.sort((a, b) => b.cost - a.cost).map(({ value }) => value);
}

/**
 * Uses up extreme numbers early and leaves each line an average need. The last blanks then choose
 * among near-equal numbers, whose sums hit an exact need far more often.
 */
function costOf(state: SearchState, blank: number, number: number, { hint }: BranchingOptions): number {
  const { linesAt, open, need, typical } = state;
  let cost = -TAKE_EXTREMES * squared(number - typical);
  if (hint) cost += FOLLOW_HINT * squared(number - hint[blank]);
  for (const line of linesAt[blank]) {
    const others = open[line] - 1;
    if (others > 1) cost += squared(need[line] - number - others * typical) / others;
  }
  return cost;
}

/** The variance of the unused numbers, which sets the scale of the costs. */
function spread({ pool, counts, typical }: SearchState): number {
  const squares = counts.reduce((sum, copies, value) => sum + copies * squared(pool.values[value] - typical), 0);
  return squares / counts.reduce((sum, copies) => sum + copies);
}

function squared(number: number): number {
  return number * number;
}
