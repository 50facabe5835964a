import { lowestBit } from "../bits.js";
import { candidateSets } from "./candidate-sets.js";
import { chooseDiagonals } from "./diagonals.js";

const { firstPlaces, groupEnds, members, live, apart } = candidateSets;

/** Calls `visit` for each way to make the rows in hand a whole frame, and says how many choices of columns there were. */
export function chooseColumns(visit: () => void): number {
  let choices = 0;
  // Nearly always, a group is one word and each of these loops runs once.
  for (let seconds = 0; seconds < groupEnds[0]; seconds++) {
    for (let thirds = groupEnds[0]; thirds < groupEnds[1]; thirds++) {
      for (let fourths = groupEnds[1]; fourths < groupEnds[2]; fourths++)
        choices += chooseFrom(seconds, thirds, fourths, visit);
    }
  }
  return choices;
}

/** Choosing a column narrows the later groups with an AND. */
function chooseFrom(secondWord: number, thirdWord: number, fourthWord: number, visit: () => void): number {
  let choices = 0;
  for (let index = 0; index < candidateSets.firstCount; index++) {
    const first = firstPlaces[index];
    if (((live[first >> 5] >> first) & 1) === 0) continue;
    const allSeconds = members[secondWord] & live[secondWord] & apartFrom(first, secondWord);
    const allThirds = members[thirdWord] & live[thirdWord] & apartFrom(first, thirdWord);
    const allFourths = members[fourthWord] & live[fourthWord] & apartFrom(first, fourthWord);
    for (let seconds = allSeconds; seconds !== 0; seconds &= (seconds - 1) | 0) {
      const second = (secondWord << 5) | lowestBit(seconds);
      const someFourths = allFourths & apartFrom(second, fourthWord);
      for (let thirds = allThirds & apartFrom(second, thirdWord); thirds !== 0; thirds &= (thirds - 1) | 0) {
        const third = (thirdWord << 5) | lowestBit(thirds);
        for (let fourths = someFourths & apartFrom(third, fourthWord); fourths !== 0; fourths &= (fourths - 1) | 0) {
          chooseDiagonals(first, second, third, (fourthWord << 5) | lowestBit(fourths), visit);
          choices++;
        }
      }
    }
  }
  return choices;
}

function apartFrom(place: number, word: number): number {
  return apart[(place << 5) | word];
}
