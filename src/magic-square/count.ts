import type { Budget } from "../common/budget.js";
import { MAX_CELLS } from "../common/limits.js";
import { TIMED_OUT } from "../common/words.js";
import { solveWithAnyNumbers } from "./any-number/linear-puzzle.js";
import { CompleteSearch } from "./engines/complete/complete-search.js";
import type { Engine } from "./engines/engine.js";
import { Enumeration } from "./engines/enumeration/enumeration.js";
import { Portfolio } from "./engines/portfolio.js";
import { prepareFinite, steadyLeaning } from "./find-squares.js";
import type { FiniteNumbers } from "./finite/coding.js";
import type { Reduction } from "./finite/reduce.js";
import { type Puzzle, readPuzzle } from "./puzzle.js";
import type { CountReply, CountRequest } from "./schemas.js";

/** Counts the completions of a square. */
export function count(request: CountRequest, budget: Budget): CountReply {
  const puzzle = readPuzzle(request, budget);
  const { order, numbers } = puzzle;
  const progress = { found: 0 };
  const total = budget.attempt(() =>
    numbers.model === "any" ? countAny(puzzle, budget) : countFinite(puzzle, numbers, progress, budget),
  );
  if (total === undefined) return { status: "timeout", order, count: progress.found, text: TIMED_OUT };
  if (total === Infinity) return { status: "infinite", order, count: null, text: "Infinite\n" };
  return { status: "counted", order, count: total, text: `${total}\n` };
}

function countAny(puzzle: Puzzle, budget: Budget): number {
  const family = solveWithAnyNumbers(puzzle, budget);
  if ("code" in family) return 0;
  return family.directions.length > 0 ? Infinity : 1;
}

function countFinite(puzzle: Puzzle, numbers: FiniteNumbers, progress: { found: number }, budget: Budget): number {
  const reduction = prepareFinite(puzzle, numbers, budget);
  if ("code" in reduction) return 0;
  if (reduction.remainder.blankCount === 0) return 1;
  const engine = counter(reduction, puzzle, budget);
  while (engine.advance(Infinity) === "solved") {
    progress.found++;
    // A portfolio remembers its solutions, and would never get to the end of these.
    if (engine instanceof Portfolio && progress.found * puzzle.clues.length >= MAX_CELLS) budget.giveUp();
  }
  return progress.found;
}

function counter(reduction: Reduction, { order, kind }: Puzzle, budget: Budget): Engine {
  const problem = reduction.remainder;
  const prefersEnumeration = order <= 5 || kind === "pandiagonal" || !CompleteSearch.suits(problem);
  if (prefersEnumeration && Enumeration.suits(problem)) return new Enumeration(problem, budget);
  if (CompleteSearch.suits(problem)) return new CompleteSearch(problem, steadyLeaning(), budget);
  return new Portfolio(reduction, kind, steadyLeaning(), budget);
}
