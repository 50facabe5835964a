import { printRows } from "../../common/grid.js";
import type { Dialect } from "../model/dialects.js";
import type { Board } from "../schemas/parts.js";

/** What stands above a board in a judge's output. An empty line parts boards; none follows the last. */
export function outputHeading(index: number, dialect: Dialect): string {
  return (index > 0 ? "\n" : "") + (dialect.numbersItsFields ? `Field #${index + 1}:\n` : "");
}

/** Writes boards as a judge's input file. */
export function printInput(boards: Required<Board>[], dialect: Dialect): string {
  const cases = boards.map(({ mines, touched }) => {
    if (dialect.holds === "maps") {
      return printRows(touched.some((row) => /x/i.test(row)) ? [...mines, "", ...touched] : mines);
    }
    if (dialect.holds === "games") return printRows([String(mines.length), ...mines, ...touched]);
    const rows = mines.map((row) => row.replaceAll(".", dialect.mineMap.nothing));
    return printRows([`${mines.length} ${mines[0].length}`, ...rows]);
  });
  if (dialect.startsWithCount) return [`${boards.length}\n`, ...cases].join("\n");
  return cases.join(dialect.holds === "maps" ? "\n" : "") + (dialect.endsWithZeros ? "0 0\n" : "");
}
