import type { Budget } from "../../common/budget.js";
import type { BranchingOptions } from "./complete/branching.js";
import { completeSearch, suitsCompleteSearch } from "./complete/complete-search.js";
import { classicalSquares } from "./construction/classical.js";
import { buildFromDigits } from "./construction/digits.js";
import { type Engine, TURN_STEPS } from "./engine.js";
import { enumerate, suitsEnumeration } from "./enumeration/enumeration.js";
import { type Assignment, isDense, type Problem, usesWholePool } from "./finite/problem.js";
import type { Reduction } from "./finite/reduce.js";
import { searchFrames, suitsFrames } from "./frames/frame-search.js";
import { localSearch } from "./local-search/local-search.js";

/** From a wider range the numbers lie too far apart for the local search, and enumeration has the room it needs. */
const MOST_VALUES_A_BLANK = 8;

interface Entry {
  /** Setting an engine up can cost more than another's whole answer, but a generator waits for its first turn. */
  engine: Engine;
  /** Engines get steps in proportion to their weights. */
  weight: number;
  /** The steps that it has had, over its weight. The least load goes next, so an engine that starts with some waits. */
  load: number;
}

/** Lets the engines that suit a problem take turns. It reports each solution once, whoever finds it. */
export function* portfolio(reduction: Reduction, options: BranchingOptions, budget: Budget): Engine {
  const found = new Set<string>();
  const isNew = (solution: Assignment) => {
    budget.spend(20 + 4 * solution.length);
    const known = found.size;
    return found.add(solution.join()).size > known;
  };
  const { root, subproblem } = reduction;
  // The one clue may be the centre of an associative square. The same square each time is no use for variety.
  if (
    root.blankCount > 4 &&
    root.blankCount - subproblem.blankCount <= 1 &&
    usesWholePool(root) &&
    options.noise <= 1
  ) {
    for (const square of classicalSquares(reduction, budget)) if (isNew(square)) yield square;
  }
  const entries = selectEngines(reduction, options, budget);
  for (;;) {
    const chosen = entries.reduce((next, other) => (other.load < next.load ? other : next));
    let steps = 0;
    while (steps < TURN_STEPS) {
      const start = budget.spent;
      const { value } = chosen.engine.next();
      if (value === "exhausted") return value;
      const progress = value !== "paused" && isNew(value) ? value : "paused";
      // Whoever has just found a solution is the likeliest to find the next, so its turn starts again.
      steps = progress === "paused" ? steps + budget.spent - start : 0;
      yield progress;
    }
    chosen.load += steps / chosen.weight;
  }
}

/**
 * The more solutions a problem should have, the more goes to merely finding one. The weights and
 * waits were tuned on the puzzles of `bench:solver` and `bench:ground`.
 */
function selectEngines(reduction: Reduction, options: BranchingOptions, budget: Budget): Entry[] {
  const { root, subproblem: problem } = reduction;
  const { blankCount } = problem;
  const order = Math.sqrt(root.blankCount);
  const { random } = options;
  const hasSpareNumbers = !usesWholePool(problem);
  const logSolutions = hasSpareNumbers ? 0 : expectedLogSolutions(problem);
  const dense = isDense(root);
  const isLargeAndLoose = blankCount > 100 && logSolutions > 10 && !dense;
  const entries: Entry[] = [];
  const add = (weight: number, waitTurns: number, engine: Engine) =>
    entries.push({ engine, weight, load: waitTurns * TURN_STEPS });

  // A pattern seldom fits many clues, unless the lines make every square follow one.
  if (order > 3 && (dense || root.blankCount - blankCount <= 2 * order)) {
    add(dense ? 1 : 0.2, dense ? 0 : 3, buildFromDigits(reduction, random, budget));
  }
  if (suitsCompleteSearch(problem)) {
    const isLongShot = isLargeAndLoose || (dense && blankCount > 36);
    add(isLongShot ? 0.1 : 1, isLongShot ? 33 : 0, completeSearch(problem, options, budget));
  }
  // Frames take a long time over evenly spaced numbers, but settle a sparse list at once.
  if (suitsFrames(reduction)) add(1, 4, searchFrames(reduction, budget));
  // Elimination cannot pause, so it waits until the others have had about as long as it takes.
  const eliminationTurns = (blankCount * blankCount * problem.lines.length) / 2 / TURN_STEPS;
  // It pays where lines imply much. With numbers to spare it is the last resort, after the one that restarts.
  if (suitsEnumeration(problem) && (hasSpareNumbers || dense || order <= 5)) {
    const wait = (hasSpareNumbers ? 4 : 1) * eliminationTurns + (suitsCompleteSearch(problem) ? 1 : 0);
    add(1, wait, enumerate(problem, budget, random));
  }
  if (hasSpareNumbers) {
    add(1, eliminationTurns + 10, enumerate(problem, budget, random, TURN_STEPS));
    const isNarrow = problem.pool.values.length <= MOST_VALUES_A_BLANK * blankCount;
    if (isNarrow) add(dense ? 0.1 : 1, 2, localSearch(problem, order, options, budget));
  } else {
    const weight = isLargeAndLoose ? 1 : localSearchWeight(dense ? -1 : logSolutions);
    add(weight, isLargeAndLoose ? 0 : 2, localSearch(problem, order, options, budget));
  }
  return entries;
}

function localSearchWeight(logSolutions: number): number {
  if (logSolutions < 0) return 0.1;
  return logSolutions < 10 ? 1 : 3;
}

/** Treats the lines' sums as independent and normally distributed. Below 0 there is rarely more than one solution. */
function expectedLogSolutions(problem: Problem): number {
  const { blankCount, pool, lines, isPaired } = problem;
  const deviation = pool.span / Math.sqrt(12);
  // Stirling's formula, for the ways to place the numbers; or the pairs, each either way round.
  const items = isPaired ? blankCount / 2 : blankCount;
  const logCount = items * (Math.log(blankCount) - 1) + Math.log(2 * Math.PI * items) / 2;
  // One line follows from the others; in an associative square the pairs are counted above, and half the rest follow.
  const binding = isPaired ? lines.slice(0, (lines.length - blankCount / 2 - 2) / 2) : lines.slice(1);
  return binding.reduce(
    (sum, { blanks }) => sum - Math.log(deviation * Math.sqrt(2 * Math.PI * blanks.length)),
    logCount,
  );
}
