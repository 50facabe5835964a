import type { Budget } from "../../common/budget.js";
import { indices } from "../../common/grid.js";
import type { Random } from "../../common/random.js";
import { CompleteSearch } from "../engines/complete/complete-search.js";
import { Enumeration } from "../engines/enumeration/enumeration.js";
import { type Filling, type Problem, remainderOf } from "../finite/problem.js";
import type { Kind } from "../lines.js";
import { type Difficulty, Pencil } from "./pencil.js";

/** Makes puzzles by taking clues out of a full square. */
export class Carver {
  private readonly pencil: Pencil;

  constructor(
    private readonly whole: Problem,
    private readonly kind: Kind,
    private readonly random: Random,
    private readonly budget: Budget,
  ) {
    const lines = whole.lines.filter(({ blanks }) => blanks.length ** 2 === whole.blankCount);
    this.pencil = new Pencil({ ...whole, lines }, budget);
  }

  /**
   * Tries the cells in random order, and gives `undefined` if the result is too easy. A clue that could
   * not go stays needed when others have gone, so one pass leaves a hard puzzle with none to spare.
   */
  carve(square: Filling, difficulty: Difficulty): Filling | undefined {
    const clues = square.slice();
    let grade: Difficulty = "easy";
    for (const cell of this.random.shuffle(indices(clues.length))) {
      clues[cell] = Number.NaN;
      const next = this.pencil.grade(clues);
      const mayGo =
        next === "hard" ? difficulty === "hard" && this.isUnique(clues) : next === "easy" || difficulty !== "easy";
      if (mayGo) grade = next;
      else clues[cell] = square[cell];
    }
    return grade === difficulty ? clues : undefined;
  }

  private isUnique(clues: Filling): boolean {
    const problem = remainderOf(this.whole, clues);
    const search =
      this.kind === "pandiagonal"
        ? new Enumeration(problem, this.budget)
        : new CompleteSearch(problem, { random: this.random, noise: 0 }, this.budget);
    return search.advance(Infinity) === "solved" && search.advance(Infinity) === "exhausted";
  }
}
