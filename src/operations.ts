import * as magicSquare from "./magic-square/operations.js";
import * as minesweeper from "./minesweeper/operations.js";
import type { Operation } from "./requests/operation.js";

/** Everything that Quadrille does. Commands and workers read this table; the routes are spelled out in `http/routes/`. */
export const operations: readonly Operation[] = [
  minesweeper.renderOperation,
  minesweeper.checkOperation,
  minesweeper.analyzeOperation,
  minesweeper.explainOperation,
  minesweeper.generateOperation,
  magicSquare.solveOperation,
  magicSquare.checkOperation,
  magicSquare.countOperation,
  magicSquare.explainOperation,
  magicSquare.generateOperation,
];
