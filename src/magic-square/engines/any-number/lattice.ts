// Theorem (Hermite): adding whole multiples of one column to another brings an integer matrix A to an
// echelon form H = AU, and U maps whole vectors one to one onto whole vectors. So Ax = b is solved by
// x = Uy, where Hy = b is solved by substitution; and it has a whole solution exactly when y is whole.
// The columns of U that go with the zero columns of H span all the ways to change a solution.

import type { Budget } from "../../../common/budget.js";
import { roughBitLength } from "../../../common/ratio.js";
import { add, charged, type Exact, scale, subtract } from "../../model/exact.js";

/** A sparse vector of integers. */
export type Vector = Map<number, bigint>;

interface Column {
  /** Its entries in H, by equation, and in U, by unknown. */
  equations: Vector;
  unknowns: Vector;
}

/**
 * `matrix` holds each unknown's coefficients. Adds one solution to `point`, a whole one if there is any, and gives the
 * directions whose whole multiples lead to others. Or it gives the first equation that contradicts those before it.
 */
export function solveLinear(
  matrix: Map<number, Vector>,
  totals: Exact[],
  point: Exact[],
  budget: Budget,
): Vector[] | number {
  budget.spend(40 * matrix.size);
  const free = new Set<Column>();
  for (const [unknown, equations] of matrix) free.add({ equations, unknowns: new Map([[unknown, 1n]]) });
  const rests = [...totals];
  for (let equation = 0; equation < totals.length; equation++) {
    budget.spend(3 * free.size);
    const pivot = isolate(free, equation, budget);
    if (!pivot) {
      if (rests[equation] !== 0) return equation;
      continue;
    }
    free.delete(pivot);
    const amount = scale(rests[equation], 1n, pivot.equations.get(equation));
    if (amount === 0) continue;
    for (const [other, entry] of pivot.equations)
      rests[other] = charged(subtract(rests[other], scale(amount, entry)), budget);
    for (const [unknown, entry] of pivot.unknowns)
      point[unknown] = charged(add(point[unknown], scale(amount, entry)), budget);
  }
  return [...free].map((column) => column.unknowns);
}

/** Euclid's algorithm on whole columns, until only one has an entry in the equation. */
function isolate(columns: Set<Column>, equation: number, budget: Budget): Column | undefined {
  const entryOf = (column: Column) => column.equations.get(equation) ?? 0n;
  const sizeOf = (column: Column) => (entryOf(column) < 0n ? -entryOf(column) : entryOf(column));
  const bulkOf = (column: Column) => column.equations.size + column.unknowns.size;
  let left = [...columns].filter((column) => column.equations.has(equation));
  while (left.length > 1) {
    const pivot = left.reduce((best, column) =>
      sizeOf(column) < sizeOf(best) || (sizeOf(column) === sizeOf(best) && bulkOf(column) < bulkOf(best))
        ? column
        : best,
    );
    for (const column of left) {
      if (column === pivot) continue;
      const factor = -nearestQuotient(entryOf(column), entryOf(pivot));
      budget.spend(20 + bulkOf(pivot) * (10 + (roughBitLength(entryOf(column)) >> 4)));
      addMultiple(column.equations, pivot.equations, factor);
      addMultiple(column.unknowns, pivot.unknowns, factor);
    }
    left = left.filter((column) => column.equations.has(equation));
  }
  return left[0];
}

export function addMultiple<Key>(target: Map<Key, bigint>, source: Map<Key, bigint>, factor: bigint): void {
  for (const [index, entry] of source) {
    const sum = (target.get(index) ?? 0n) + factor * entry;
    if (sum === 0n) target.delete(index);
    else target.set(index, sum);
  }
}

/** Halves go towards zero. */
export function nearestQuotient(dividend: bigint, divisor: bigint): bigint {
  const [size, unit] = [dividend < 0n ? -dividend : dividend, divisor < 0n ? -divisor : divisor];
  const rounded = (2n * size + unit - 1n) / (2n * unit);
  return dividend < 0n === divisor < 0n ? rounded : -rounded;
}
