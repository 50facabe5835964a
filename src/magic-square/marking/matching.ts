// Which puzzle a square answers. Sheets come back in any order, and some never do.

import type { Budget } from "../../common/budget.js";
import { indices } from "../../common/grid.js";
import { memberError } from "../../common/input-error.js";
import { grouped, plural } from "../../common/words.js";
import { keyOf } from "../model/exact.js";
import type { Puzzle } from "../model/puzzle.js";

/** This takes about a second, and is enough for 10,000 squares and 250 puzzles of order 10. */
const MAX_COMPARISONS = 250_000_000;
const COMPARISONS_A_STEP = 4;

const [BLANK, NOT_A_CLUE] = [-1, -2];

/**
 * The matcher gives the index of a square's puzzle, or −1 if none has its order.
 * The best puzzle has the largest share of its clues kept, so a right answer always finds a puzzle that it solves.
 * On a tie it has the most clues kept less those changed, and then it is the first.
 */
export function matcherFor(puzzles: Puzzle[], squareCount: number, budget: Budget) {
  // Numbering the values makes a long fraction as quick to compare as a digit.
  const ids = new Map<number | string, number>();
  const idOf = (key: number | string) => ids.get(key) ?? ids.set(key, ids.size).size - 1;
  const candidates = puzzles.map(({ clues }) => {
    const places = Int32Array.from(indices(clues.length).filter((cell) => clues[cell] !== null));
    return { size: clues.length, places, values: places.map((cell) => idOf(keyOf(clues[cell] ?? 0))) };
  });
  const comparisons = candidates.reduce((count, { places }) => count + Math.max(places.length, 1), 0);
  if (comparisons * squareCount > MAX_COMPARISONS) {
    const detail = `Finding the puzzles of ${plural(squareCount, "square")} among ${plural(comparisons, "clue")} passes the limit of ${grouped(MAX_COMPARISONS)} comparisons; send fewer at once, or one puzzle for each square.`;
    throw memberError(["puzzles"], detail);
  }
  return (cells: Puzzle["clues"]): number => {
    budget.record(Math.ceil(comparisons / COMPARISONS_A_STEP));
    const written = cells.map((value) => (value === null ? BLANK : (ids.get(keyOf(value)) ?? NOT_A_CLUE)));
    let best = { index: -1, share: -1, margin: 0 };
    for (let index = 0; index < candidates.length; index++) {
      const { size, places, values } = candidates[index];
      if (size !== cells.length) continue;
      let kept = 0;
      let filled = 0;
      for (let clue = 0; clue < places.length; clue++) {
        const value = written[places[clue]];
        kept += +(value === values[clue]);
        filled += +(value !== BLANK);
      }
      const share = places.length === 0 ? 1 : kept / places.length;
      const margin = kept - (filled - kept);
      if (share > best.share || (share === best.share && margin > best.margin)) best = { index, share, margin };
    }
    return best.index;
  };
}
