import type { Budget } from "../../common/budget.js";
import { indices, nameCell, placesOf } from "../../common/grid.js";
import { nearestRatio } from "../../common/ratio.js";
import { grouped, plural } from "../../common/words.js";
import type { Impossibility } from "../schemas/analyze.js";
import { memoryBound } from "./bounds.js";
import type { Deduction } from "./constraints.js";
import { type Front, findFronts } from "./fronts.js";
import {
  binomials,
  dot,
  type Histogram,
  join,
  productSteps,
  type Region,
  type Share,
  withAnyTotal,
} from "./histogram.js";
import { type Knowledge, MINE, SAFE, UNDECIDED } from "./knowledge.js";
import { sweep } from "./sweep.js";

export interface Census {
  layouts: bigint;
  /** Every covered cell is in one of these. */
  groups: Share[];
}

/** These pay for setting a cell up and settling it, and for reading a digit. */
const STEPS_A_CELL = 60;
const STEPS_A_DIGIT = 20;

/** Counts exactly the mine layouts that fit a position. The knowledge is left as it was, unless there are none. */
export function countLayouts(knowledge: Knowledge, budget: Budget): Census | Impossibility {
  const { marks, covered, room, offsets, isOpen, isMine } = knowledge;
  budget.spend(STEPS_A_CELL * marks.length);
  const digits = indices(marks.length).filter(
    (cell) => isOpen(cell) && (room[cell] > 0 || knowledge.needAt(cell) !== 0),
  );
  const tooHigh = digits.find((digit) => knowledge.needAt(digit) > room[digit]);
  // What single digits decide is settled first. That is most of a real game, and it breaks long fronts apart.
  const toVisit = tooHigh === undefined ? [...digits] : [tooHigh];
  const settled: number[] = [];
  for (let digit = toVisit.pop(); digit !== undefined; digit = toVisit.pop()) {
    if (!knowledge.canBeMet(digit)) return unmetDigit(digit, knowledge);
    if (!knowledge.isDecisive(digit)) continue;
    const state = knowledge.needAt(digit) === 0 ? SAFE : MINE;
    for (const cell of knowledge.undecidedAround(digit)) {
      knowledge.setState(cell, state);
      settled.push(cell);
      for (const offset of offsets[cell]) if (isOpen(cell + offset)) toVisit.push(cell + offset);
    }
  }
  const census = takeCensus(knowledge, digits, knowledge.mineCount !== undefined, budget);
  const [safe, mines] = [settled.filter((cell) => !isMine(cell)), covered.filter(isMine)];
  for (const cell of settled) knowledge.setState(cell, UNDECIDED);
  if ("code" in census) return census;
  census.groups.unshift({ cells: safe, mines: 0n }, { cells: mines, mines: census.layouts * BigInt(mines.length) });
  return census;
}

/**
 * Counts the layouts of undecided cells that meet the digits at `openCells`, and the mine count if it is used. If it
 * is not, the cells that touch none of those digits are left out.
 */
export function takeCensus(
  knowledge: Knowledge,
  openCells: number[],
  usesTotal: boolean,
  budget: Budget,
): Census | Impossibility {
  budget.spend(STEPS_A_DIGIT * openCells.length);
  const unmet = openCells.find((digit) => !knowledge.canBeMet(digit));
  if (unmet !== undefined) return unmetDigit(unmet, knowledge);
  const digits = openCells.filter((digit) => knowledge.room[digit] > 0).map(knowledge.digitAt);
  const reserve = memoryBound();
  const regions: Region[] = [];
  for (const front of findFronts(digits, budget)) {
    const region = sweep(front, budget, reserve);
    if (!region) return unmetFront(front, knowledge.width);
    regions.push(usesTotal ? region : withAnyTotal(region));
  }
  const { histogram, census } = join(regions, budget);
  if (!usesTotal) return { layouts: histogram.ways[0], groups: census([1n]) };

  budget.spend(knowledge.covered.length);
  const isTouched = new Uint8Array(knowledge.marks.length);
  for (const { undecided } of digits) for (const cell of undecided) isTouched[cell] = 1;
  const outside = knowledge.total().undecided.filter((cell) => !isTouched[cell]);
  const minesOutside = histogram.ways.map((_, index) => knowledge.minesLeft - histogram.fewest - index);
  const waysOutside = binomials(outside.length, minesOutside[0], budget);
  const weights = minesOutside.map((count) => waysOutside[count] ?? 0n);
  budget.spend(3 * weights.length * productSteps(histogram.ways, weights));
  const layouts = dot(histogram.ways, weights);
  if (layouts === 0n) return unmetTotal(knowledge, histogram, outside.length);
  const weightedOutside = weights.map((weight, index) => weight * BigInt(minesOutside[index]));
  return { layouts, groups: [{ cells: outside, mines: dot(histogram.ways, weightedOutside) }, ...census(weights)] };
}

/** Gives the chance of a mine in one covered cell. */
export function chanceAt(cell: number, { layouts, groups }: Census): number {
  return chancesIn({ layouts, groups: groups.filter(({ cells }) => cells.includes(cell)) }).at(0)?.chance ?? 0;
}

/** Lists the cells that share a chance of a mine, with that chance. */
export function chancesIn({ layouts, groups }: Census): { cells: number[]; chance: number }[] {
  return groups
    .filter(({ cells }) => cells.length > 0)
    .map(({ cells, mines }) => ({ cells, chance: nearestRatio(mines, layouts * BigInt(cells.length)) }));
}

/** Finds the cells that no layout mines, or that every one does. A chance can round to 0 or 1 without being so. */
export function certainCells(census: Census | Impossibility): Deduction {
  const certain: Deduction = { safe: [], mines: [] };
  if ("code" in census) return certain;
  for (const { cells, mines } of census.groups) {
    if (mines === 0n) certain.safe.push(...cells);
    else if (mines === census.layouts * BigInt(cells.length)) certain.mines.push(...cells);
  }
  return certain;
}

function unmetDigit(digit: number, knowledge: Knowledge): Impossibility {
  const { shown, width } = knowledge;
  const covered = knowledge.neighbours(digit).filter((cell) => !knowledge.isOpen(cell));
  const isTooHigh = shown[digit] > covered.length;
  const digits = isTooHigh ? [digit] : knowledge.digitsTouching(covered);
  const complaint = isTooHigh
    ? `touches ${plural(covered.length, "covered cell")}, which is too few`
    : `has too ${knowledge.needAt(digit) < 0 ? "many" : "few"} mines${digits.length > 1 ? " once the other digits are met" : ""}`;
  const detail = `The ${shown[digit]} at ${nameCell(digit, width)} ${complaint}.`;
  return { code: "digit", detail, cells: placesOf(digits, width) };
}

function unmetFront(front: Front, width: number): Impossibility {
  const cells = [...new Set(front.flatMap((group) => group.digits.map((digit) => digit.cell)))];
  const detail = `No layout of mines meets all ${plural(cells.length, "linked digit")}, the first of them at ${nameCell(Math.min(...cells), width)}.`;
  return { code: "exhausted", detail, cells: placesOf(cells, width) };
}

function unmetTotal({ mineCount = 0, minesLeft }: Knowledge, histogram: Histogram, outside: number): Impossibility {
  const fewest = mineCount - minesLeft + histogram.fewest;
  const most = fewest + histogram.ways.length - 1 + outside;
  let cause = "no layout that meets the digits has that many";
  if (mineCount < fewest) cause = `the position needs at least ${grouped(fewest)}`;
  if (mineCount > most) cause = `the position has room for at most ${grouped(most)}`;
  return { code: "mine-count", detail: `The board has ${plural(mineCount, "mine")}, but ${cause}.`, cells: [] };
}
