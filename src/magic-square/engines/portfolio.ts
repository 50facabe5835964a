import type { Budget } from "../../common/budget.js";
import { type Filling, hasKnownSum, type Problem, usesWholePool } from "../finite/problem.js";
import type { Reduction } from "../finite/reduce.js";
import type { Kind } from "../lines.js";
import type { Leaning } from "./complete/branching.js";
import { CompleteSearch } from "./complete/complete-search.js";
import type { Engine, Progress } from "./engine.js";
import { Enumeration } from "./enumeration/enumeration.js";
import { choosePool } from "./funnel/choose-pool.js";
import { funnel } from "./funnel/funnel.js";
import { buildPandiagonal, canBuildPandiagonal } from "./pandiagonal.js";

const TURN_STEPS = 30_000;
const NO_FILLING: Filling = new Float64Array();

interface Member {
  /** Setting an engine up can cost more than another's whole answer, so it waits for its first turn. */
  create(): Engine;
  engine?: Engine;
  /** Its share of the steps, against the others'. */
  weight: number;
  /** The steps that it has had, over its weight. The member with the least goes next. */
  load: number;
}

/** Lets the engines that suit a problem take turns. It reports each solution once, whoever finds it. */
export class Portfolio implements Engine {
  private readonly members: Member[];
  private readonly found = new Map<number, Filling[]>();
  private latest = NO_FILLING;

  constructor(
    reduction: Reduction,
    kind: Kind,
    leaning: Leaning,
    private readonly budget: Budget,
  ) {
    this.members = recruit(reduction, kind, leaning, budget);
  }

  advance(pauseAt: number): Progress {
    const { budget } = this;
    while (budget.spent < pauseAt) {
      const member = this.members.reduce((next, other) => (other.load < next.load ? other : next));
      const start = budget.spent;
      member.engine ??= member.create();
      const progress = member.engine.advance(Math.min(pauseAt, budget.spent + TURN_STEPS));
      member.load += (budget.spent - start) / member.weight;
      if (progress === "exhausted" || (progress === "solved" && this.isNew(member.engine.solution()))) return progress;
    }
    return "paused";
  }

  solution(): Filling {
    return this.latest;
  }

  private isNew(filling: Filling): boolean {
    this.budget.spend(20 + filling.length);
    const hash = filling.reduce((sum, number) => (Math.imul(sum, 1_000_003) + (number % 2 ** 31)) | 0, 0);
    const alike = this.found.get(hash) ?? [];
    if (alike.some((other) => other.every((number, blank) => number === filling[blank]))) return false;
    this.found.set(hash, [...alike, filling]);
    this.latest = filling;
    return true;
  }
}

function recruit(reduction: Reduction, kind: Kind, leaning: Leaning, budget: Budget): Member[] {
  const problem = reduction.remainder;
  const order = Math.sqrt(reduction.cells.length);
  const { random } = leaning;
  const members: Member[] = [];
  const enlist = (weight: number, create: () => Engine, waitSteps = 0) =>
    members.push({ create, weight, load: waitSteps });
  const finder = (findings: Iterator<Filling | undefined>) => () => findingEngine(findings);

  if (kind === "pandiagonal" && canBuildPandiagonal(order) && usesWholePool(reduction.whole)) {
    enlist(0.1, finder(buildPandiagonal(reduction, random, budget)));
  }
  const plenty = expectedLogSolutions(problem);
  const isLarge = problem.blankCount > 100 && plenty > 10;
  if (CompleteSearch.suits(problem)) {
    enlist(isLarge ? 0.1 : 1, () => new CompleteSearch(problem, leaning, budget), isLarge ? 1e6 : 0);
  }
  // Elimination pays where lines imply much: in small squares, and with four lines through each cell.
  if (Enumeration.suits(problem) && (!usesWholePool(problem) || kind === "pandiagonal" || order <= 5)) {
    enlist(1, () => new Enumeration(problem, budget, random), members.length * TURN_STEPS);
  }
  if (usesWholePool(problem)) {
    enlist(
      plenty < 0 ? 0.1 : isLarge || plenty < 10 ? 1 : 3,
      finder(funnel(() => problem, leaning, budget)),
      isLarge ? 0 : 2 * TURN_STEPS,
    );
    return members;
  }
  enlist(1, () => restarting(new Enumeration(problem, budget, random), budget), 10 * TURN_STEPS);
  if (!problem.isPaired && problem.pool.size <= 8 * problem.blankCount) {
    enlist(1, finder(funnel(() => choosePool(problem, order, random, budget), leaning, budget)), 2 * TURN_STEPS);
  }
  return members;
}

/** As if each line's sum were an independent bell curve. Below 0 there is rarely more than one solution. */
function expectedLogSolutions(problem: Problem): number {
  const { blankCount, pool, lines, isPaired } = problem;
  if (!usesWholePool(problem) || !hasKnownSum(problem)) return 0;
  const deviation = (pool.values[pool.values.length - 1] - pool.values[0] + 1) / Math.sqrt(12);
  let logCount = 0;
  for (let left = blankCount; left > 1; left -= isPaired ? 2 : 1) logCount += Math.log(left);
  // One line follows from the others; in an associative square the pairs are counted above, and half the rest follow.
  const binding = isPaired ? lines.slice(0, (lines.length - blankCount / 2 - 2) / 2) : lines.slice(1);
  return binding.reduce(
    (sum, { blanks }) => sum - Math.log(deviation * Math.sqrt(2 * Math.PI * blanks.length)),
    logCount,
  );
}

/** An engine that finds solutions, perhaps the same ones again, and never knows that it has them all. */
function findingEngine(findings: Iterator<Filling | undefined>): Engine {
  let latest: Filling;
  return {
    advance() {
      latest = findings.next().value;
      return latest ? "solved" : "paused";
    },
    solution: () => latest,
  };
}

/** An early bad choice can hold an enumeration for ever, so this one starts afresh at every turn, and its turns grow. */
function restarting(enumeration: Enumeration, budget: Budget): Engine {
  let steps = TURN_STEPS;
  return {
    advance() {
      enumeration.restart();
      steps += TURN_STEPS / 100;
      return enumeration.advance(budget.spent + steps);
    },
    solution: () => enumeration.solution(),
  };
}
