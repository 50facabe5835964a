import * as magicSquare from "./magic-square/operations.js";
import * as minesweeper from "./minesweeper/operations.js";
import type { Operation } from "./requests/operation.js";

/** This is everything that Quadrille does, in the order of the help and of the OpenAPI document. */
export const operations: readonly Operation[] = [...minesweeper.all, ...magicSquare.all];
