// The series that cross three rows are laid out so that a set of them is a few words, with one bit for each series.
//
//   word 0  [ seconds ....... | firsts ]   The groups to choose columns from start a word each,
//   word 1  [ thirds ........ | others ]   or several if they are large.
//   word 2  [ fourths ....... | others ]   The rest fill the gaps, and further words.
//   word 3  [ others ................. ]
//
// Every possible column gets two sets: the series apart from it, and those that cross it. Making these costs more
// than using them once, so they are made for three rows, and serve every choice of the last two.

import { indices } from "../../../common/grid.js";
import { bitsBelow, lowestBit } from "../bits.js";
import { crosses, frame, MEDIAN, SIZE, through } from "./series.js";

/** A series has one of 5³ choices from three rows, and then one of five pairs at most. */
const MOST_SERIES = 625;
/** Each of the three groups may leave a word part empty. The tables below allow 32. */
const MOST_WORDS = Math.ceil(MOST_SERIES / 32) + 3;

export const candidateSets = {
  wordCount: 0,
  /** A series is known by its place: 32 times its word, plus its bit. */
  seriesAt: new Int32Array(32 * MOST_WORDS),
  firstCount: 0,
  firstPlaces: new Int32Array(MOST_SERIES),
  /** For each group, the word after its last; and for each of those words, its members. */
  groupEnds: new Int32Array(3),
  members: new Int32Array(MOST_WORDS),
  /** The series that cross the last two rows too; and those of them that may be diagonals. */
  live: new Int32Array(MOST_WORDS),
  diagonal: new Int32Array(MOST_WORDS),
  /** For each number, its row. */
  rowHolding: new Int32Array(32),
  /** 32 words for each place. */
  apart: new Int32Array(32 * 32 * MOST_WORDS),
  crossing: new Int32Array(32 * 32 * MOST_WORDS),
};

const { seriesAt, firstPlaces, groupEnds, members, live, diagonal, rowHolding, apart, crossing } = candidateSets;
const sizes = new Int32Array(MOST_WORDS);
/** 32 words for each number: the series that hold it. */
const holding = new Int32Array(32 * SIZE);

/**
 * A series that crosses the first row has one of its numbers, and a frame has a column through each. This gives the
 * firsts, which go through the median; the others; and the smallest three groups. The fifth column is what four leave.
 */
export function groupCandidates(row: number, series: number[], mayBeFirst: (column: number) => boolean): number[][] {
  const candidates = series.filter((other) => crosses(other, row));
  const atMedian = through(MEDIAN, candidates);
  const groups = indices(SIZE)
    .filter((number) => ((row ^ MEDIAN) >> number) & 1)
    .map((number) => through(1 << number, candidates))
    .sort((a, b) => a.length - b.length);
  const others = [...groups[3], ...atMedian.filter((column) => !mayBeFirst(column))];
  return [atMedian.filter(mayBeFirst), others, ...groups.slice(0, 3)];
}

/** Makes the sets for the candidates that cross the third row. Gives false if that leaves no first column. */
export function buildCandidateSets([firsts, others, ...groups]: number[][], thirdRow: number): boolean {
  if (!firsts.some((series) => crosses(series, thirdRow))) return false;
  holding.fill(0);
  sizes.fill(0);
  let words = 0;
  for (let group = 0; group < groups.length; group++) {
    for (const series of groups[group]) if (crosses(series, thirdRow)) words = put(series, words) >> 5;
    groupEnds[group] = ++words;
  }
  for (let word = 0; word < words; word++) members[word] = bitsBelow(sizes[word]);
  let firstCount = 0;
  for (const series of firsts) if (crosses(series, thirdRow)) firstPlaces[firstCount++] = put(series, 0);
  for (const series of others) if (crosses(series, thirdRow)) put(series, 0);
  candidateSets.firstCount = firstCount;
  candidateSets.wordCount = words;
  while (sizes[candidateSets.wordCount] > 0) candidateSets.wordCount++;

  for (let index = 0; index < firstCount; index++) makeSets(firstPlaces[index]);
  for (let word = 0; word < words; word++) {
    for (let rest = members[word]; rest !== 0; rest &= (rest - 1) | 0) makeSets((word << 5) | lowestBit(rest));
  }
  return true;
}

/** Takes the last two rows. Diagonals must hold one of `centres`, if there are any. */
export function setLastRows(centres = 0): void {
  const { rows } = frame;
  for (let index = 0; index < rows.length; index++) {
    for (let rest = rows[index]; rest !== 0; rest &= rest - 1) rowHolding[lowestBit(rest)] = rows[index];
  }
  for (let word = 0; word < candidateSets.wordCount; word++) {
    // A series has two numbers left for these rows, so if it touches both, it crosses them.
    live[word] = touching(rows[3], word) & touching(rows[4], word);
    diagonal[word] = centres === 0 ? live[word] : live[word] & touching(centres, word);
  }
}

/** Gives a series the first free place from a word on. */
function put(series: number, from: number): number {
  let word = from;
  while (sizes[word] === 32) word++;
  const place = (word << 5) | sizes[word]++;
  seriesAt[place] = series;
  for (let rest = series; rest !== 0; rest &= (rest - 1) | 0) holding[holdersOf(rest) | word] |= 1 << place;
  return place;
}

function makeSets(place: number): void {
  const { wordCount } = candidateSets;
  const five = seriesAt[place];
  const four = five & (five - 1);
  const three = four & (four - 1);
  const two = three & (three - 1);
  const atA = holdersOf(five);
  const atB = holdersOf(four);
  const atC = holdersOf(three);
  const atD = holdersOf(two);
  const atE = holdersOf(two & (two - 1));
  for (let word = 0; word < wordCount; word++) {
    const a = holding[atA | word];
    const b = holding[atB | word];
    const c = holding[atC | word];
    const d = holding[atD | word];
    const e = holding[atE | word];
    apart[(place << 5) | word] = ~(a | b | c | d | e);
    // A crossing series holds an odd number of the five, and not three or more.
    crossing[(place << 5) | word] = (a ^ b ^ c ^ d ^ e) & ~((a & b) | (c & d) | (e & (a | b | c | d)));
  }
}

/** One word of the series that hold any of these numbers. */
function touching(numbers: number, word: number): number {
  let set = 0;
  for (let rest = numbers; rest !== 0; rest &= (rest - 1) | 0) set |= holding[holdersOf(rest) | word];
  return set;
}

/** Where `holding` has the words of the lowest of these numbers. Any order will do, and this one is the quickest. */
function holdersOf(numbers: number): number {
  return (Math.clz32(numbers & (0 - numbers)) - (32 - SIZE)) << 5;
}
