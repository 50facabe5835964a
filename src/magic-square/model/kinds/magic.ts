// Theorem: the centre of order 3 is a third of the sum. The four lines through it hold every cell
// once and the centre three times more, so 4 × sum = 3 × sum + 3 × centre.

import { diagonals, type KindOfSquare, rowsAndColumns } from "./kind.js";

export const magic: KindOfSquare = {
  inWords: "Every row, every column and both diagonals must add up to",
  lines: (order) => [...rowsAndColumns(order), ...diagonals(order, 1)],
  regions: (order) => (order === 3 ? [{ size: 1, name: "The centre" }] : []),
};

export const semiMagic: KindOfSquare = {
  inWords: "Every row and every column must add up to",
  lines: rowsAndColumns,
};
