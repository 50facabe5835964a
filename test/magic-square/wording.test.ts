import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkMagicSquares, explainMagicSquare, InputError, solveMagicSquare } from "../../src/index.js";
import { DUERER_TEXT, faultOf, range, toGrid } from "../support/samples.js";
import { isMagic } from "../support/square-oracle.js";

const EMPTY = "? ? ?\n? ? ?\n? ? ?\n";
/** Its sum settles it, and it is a normal square too. */
const OPEN = "? ? 4\n? ? ?\n? 7 ?\n";
const total = (numbers) => numbers.reduce((a, b) => a + b);
const numbersOf = (reply) => reply.solutions[0].flat().sort((a, b) => a - b);
const run = (first, step, count = 9) => range(count).map((index) => first + index * step);

test.each([
  "All rows, columns and diagonals add to 24.",
  "Magic constant = 24",
  "24 is the magic total",
  "Make 24 in every direction!",
  "Fill in the missing numbers so that each row is twenty-four.",
  "The sum of the three numbers in a row, a column\nor a diagonal has to be\n24.",
  "The centre is 8 and each line totals 24, using numbers that differ.",
  "All nine numbers add up to 72.",
  "Arrange the nine numbers so that the sum is 24.",
  "**Sum:** $24$",
  "Sum,24,",
  "横、竖、斜三个数相加都得二十四",
  "As linhas devem somar 24",
  "Die Zeilensumme soll 24 sein.",
  "Сумма в каждой строке равна 24",
  "S = 24",
  "Rows and columns have to equal 24",
  "Get each line of 3 to total 24",
  "Work out the missing numbers if the total is 24.",
  "24 on every line, please",
  "The target is (24)",
  "Solve this square(the sum is 24)",
  "Every row is worth 24 points.",
  "Each line of coins makes 24p.",
  "The numbers 4 to 12 add up to 72, so each row is 24.",
  "La somma dei 3 numeri è 24",
  "縦と横の和が24です",
  "مجموع كل سطر ٢٤",
])("takes the sum from %j", (words) => {
  expect(solveMagicSquare(`${words}\n${EMPTY}`).magicSum).toBe(24);
});

test.each([
  ["one hundred and twenty", 120],
  ["a hundred and five", 105],
  ["一百二十三", 123],
  ["+12", 12],
  ["1,200", 1200],
])("reads the number %j", (spelling, sum) => {
  expect(solveMagicSquare(`The sum is ${spelling}.\n${EMPTY}`).magicSum).toBe(sum);
});

test.each([
  ["Write 6 to 14 in the circles.", run(6, 1)],
  ["Use the integers from -4 through 4", run(-4, 1)],
  ["用整数6--14填奇数阶的方阵", run(6, 1)],
  ["Use the primes 5, 17, 29, 47, 59, 71, 89, 101 and 113.", [5, 17, 29, 47, 59, 71, 89, 101, 113]],
  ["numbers between 6 and 14", run(6, 1)],
  ["Käytä lukuja 6:sta 14:ään", run(6, 1)],
  ["Use the odd numbers from 2 to 20.", run(3, 2)],
  ["Use 7 to 31 in steps of 3", run(7, 3)],
  ["Use the first nine multiples of 4.", run(4, 4)],
  ["Use nine consecutive numbers, starting with 6.", run(6, 1)],
  ["Use consecutive even numbers. The magic sum is 36.", run(4, 2)],
  ["Use 27, 24, 21, …, 3", run(3, 3)],
  ["Place $3,6,\\ldots,27$", run(3, 3)],
  ["Verwende 1, 2, 3, 7, 8, 9, 13, 14 und 15", [1, 2, 3, 7, 8, 9, 13, 14, 15]],
  ["Use these:\n15 2 3 7 8 9 13 14 1", [1, 2, 3, 7, 8, 9, 13, 14, 15]],
  ["Use 1/4, 1/2, 3/4, 1, 1 1/4, 1 1/2, 1 3/4, 2 and 2 1/4.", run(0.25, 0.25)],
  ["把3、6、9、12、15、18、21、24、27填入九宫格", run(3, 3)],
  ["把6至14九个数填入", run(6, 1)],
  ["Take them from {6, 7, 8, 9, 10, 11, 12, 13, 14}", run(6, 1)],
  ["Cards 6-7-8-9-10-11-12-13-14", run(6, 1)],
  ["Place -2, -1, 0, +1, +2, +3, +4, +5, +6", run(-2, 1)],
  ["Use .25, .5, .75, 1, 1.25, 1.5, 1.75, 2, 2.25", run(0.25, 0.25)],
  ["Use 0.125, 0.25, 0.375, 0.5, 0.625, 0.75, 0.875, 1, 1.125", run(0.125, 0.125)],
  ["Use the numbers beginning at 6 and ending at 14", run(6, 1)],
  ["Use consecutive numbers; the lowest is 6.", run(6, 1)],
  ["Put in the multiples of 4 up to 36", run(4, 4)],
  ["Use 10 to 90, counting in tens", run(10, 10)],
  ["Place les nombres impairs de 3 à 19", run(3, 2)],
])("takes the numbers from %j", (words, numbers) => {
  expect(numbersOf(solveMagicSquare(`${words}\n${EMPTY}`))).toEqual(numbers);
});

test("takes a list of just the missing numbers", () => {
  const reply = solveMagicSquare("The missing numbers are 1, 2, 3, 7, 9, 13 and 14.\n? 15 ?\n? 8 ?\n? ? ?\n");
  expect(numbersOf(reply)).toEqual([1, 2, 3, 7, 8, 9, 13, 14, 15]);
});

test("keeps to even numbers where the words name no range", () => {
  const numbers = numbersOf(solveMagicSquare(`Use only even numbers, so that each line makes 60.\n${EMPTY}`));
  expect([new Set(numbers.filter((number) => number % 2 === 0)).size, total(numbers)]).toEqual([9, 180]);
});

test.each([
  ["5 by 5", 5],
  ["A magic square of order four", 4],
  ["Arrange 5 to 20 magically", 4],
  ["3 5 7 9 11 13 15 17 19", 3],
  ["请给出一个五阶幻方", 5],
])("makes the empty square from %j", (words, order) => {
  expect(solveMagicSquare(words)).toMatchObject({ status: "solved", order });
});

test.each([
  "Sheet 24, exercise 27 (30 marks), 12 March 2025",
  "24. Complete the square",
  "Ages 6-14, pages 6 to 14",
  "total = 24\nfor row in range(3):\n    print(row)",
  "int sum = 24;",
  "The input holds integers from 0 to 100.",
  "Tip: even numbers go in the corners.",
  "Total: 24 points",
  "Do the ones marked 1, 2, ..., 5 first.",
  "Fill it in within 5 to 10 minutes.",
  "Homework number 24",
  "We got 24 of these right.",
  "Puzzle 3x3",
  "Seit 1514 bleibt die Summe gleich.",
  "Die Summe der 3 Felder bleibt gleich.",
])("%j changes nothing", (words) => {
  const { numbers, solutions } = solveMagicSquare(`${words}\n${OPEN}`);
  expect({ numbers, solutions }).toEqual({ numbers: "normal", solutions: solveMagicSquare(OPEN).solutions });
});

test.each([
  ["a title", `Tehtävä 24\n${EMPTY}`],
  ["a number that as the sum would give no whole square", `Sivulta 20 löytyy lisää\n${EMPTY}`],
  ["a number beside a centre, which settles the sum", "Sivulta 24 löytyy lisää\n? ? ?\n? 5 ?\n? ? ?\n"],
  ["a number beside many clues of a normal square", `Sivulta 40 löytyy lisää\n${DUERER_TEXT}`],
  ["a hint that the numbers imply", `Use 1 to 9, and put 5 in the middle.\n${EMPTY}`],
])("passes over %s", (_kind, text) => {
  expect(solveMagicSquare(text)).toMatchObject({ status: "solved", numbers: "normal" });
});

test.each([
  ["two sums", `The total is 24.\nEach row makes 27.\n${OPEN}`, 2, /sum as 24 on line 1, and as 27/],
  ["two sets of numbers", `Use 2 to 10.\nUse 3 to 11.\n${OPEN}`, 2, /numbers as 2 to 10/],
  ["an order that the grid has not", `A 4 x 4 square\n${OPEN}`, 1, /order as 4/],
  ["a list that is one short", `Use 2, 3, 4, 5, 6, 7, 8 and 9\n${EMPTY}`, 1, /has 8/],
  ["a list in unequal steps", `Use 1, 2, 4, ..., 256\n${EMPTY}`, 1, /equal steps/],
  ["primes that are not listed", `Use only primes from 1 to 100.\n${EMPTY}`, 1, /List them/],
  ["products", `Each row has the product 216.\n${EMPTY}`, 1, /products/],
  ["a likely sum in unknown words", `${OPEN}Kila mstari uwe 24`, 4, /"sum": 24/],
  ["a sum in unknown words above an empty grid", `Kila mstari uwe 24\n${EMPTY}`, 1, /"sum": 24/],
  ["a sum in unknown words that leaves a choice", `Kila mstari uwe 74\n${DUERER_TEXT.replace("16", "26")}`, 1, /74/],
  ["the usual sum beside other clues", "Kila mstari uwe 15\n? ? 11\n? ? ?\n? -2 ?\n", 1, /"sum": 15/],
  ["a clue in the words beside the numbers", `Use 1 to 9, with 2 in the top corner.\n${EMPTY}`, 1, /The 2 here/],
  ["a bound on the numbers", `Keep every number greater than 10.\n${EMPTY}`, 1, /The 10 here/],
  ["a number that is left out", `Use 1 to 20, except 5.\n${EMPTY}`, 1, /The 5 here/],
  ["a sum that is a calculation", `The total is 18 + 6.\n${EMPTY}`, 1, /The 18 here/],
  ["a sum that is only a multiple", `The total is a multiple of 6.\n${EMPTY}`, 1, /The 6 here/],
  ["negative numbers that are not listed", `Use only negative numbers.\n${EMPTY}`, 1, /List them/],
  ["a list with dots whose numbers cannot be read", `Use 1/0, 2/0, ..., 9\n${EMPTY}`, 1, /equal steps/],
  ["a sum of some cells only", `The corners add up to 24.\n${EMPTY}`, 1, /"sum": 24/],
  ["a clue that is only in the words", "A 3 x 3 square with 8 at the top left", 1, /write it in the grid/],
  ["words with no square", "Help me, please", 1, /rows of a square/],
  ["a book of words", `${"word ".repeat(50_000)}\n${OPEN}`, 1, /200,000 characters/],
  ["a flood of numbers", `Go from ${"1 to ".repeat(3001)}\n${OPEN}`, 1, /3,000 numbers/],
])("refuses %s, at its line", (_cause, text, line, detail) => {
  expect(faultOf(() => solveMagicSquare(text))).toMatchObject({ line, detail: expect.stringMatching(detail) });
});

test.each([
  [
    "cells inside a sentence",
    "The square on my homework sheet goes 2 ? 6 ? 5 ? ? ? ? row by row, and I cannot finish it.",
  ],
  ["-1 for its blanks", "int m[3][3] = {{2,-1,6},{-1,5,-1},{4,3,8}};"],
])("reads a puzzle with %s", (_form, text) => {
  expect(solveMagicSquare(text).text).toBe("2 7 6\n9 5 1\n4 3 8\n");
});

test("keeps -1 as a number where the rows agree", () => {
  expect(solveMagicSquare("-1 5 2\n5 2 -1\n2 -1 5\n")).toMatchObject({ status: "solved", notes: [expect.anything()] });
});

test("a stated condition binds, also where that leaves no solution", () => {
  expect(solveMagicSquare(`Each line makes 38.\n${DUERER_TEXT}Use 1 to 16.`).status).toBe("unsolvable");
});

test("options outrank the words, and a note says what was taken", () => {
  const text = `Homework\nUse 2 to 20. The sum is 24. The sum is 27.\n${OPEN}`;
  expect(solveMagicSquare(text, { sum: 21 })).toMatchObject({
    magicSum: 21,
    numbers: { min: 2, max: 20 },
    notes: ["The words give the numbers 2 to 20 (line 2).", "Line 1 was skipped as words."],
  });
});

test("an option settles the words of a puzzle that comes with its entries", () => {
  const request = { grid: `Kila mstari uwe 24\n${OPEN}`, entries: EMPTY, sum: 24 };
  expect(total(explainMagicSquare(request).solution[0])).toBe(24);
});

test("marking heeds the words above the first square, and takes them for no name", () => {
  const [low, high] = ["2 7 6\n9 5 1\n4 3 8\n", "3 8 7\n10 6 2\n5 4 9\n"];
  expect(checkMagicSquares(`Use 2 to 10.\n${low}\n${high}Ann, sum 15\n${low}`).text).toBe("No\nYes\nAnn, sum 15: No\n");
  expect(checkMagicSquares({ puzzles: "Magic sum: 18\n? ? ?\n? ? ?\n? ? ?", squares: low + high }).text).toBe(
    "No\nYes\n",
  );
});

describe("a puzzle cut from a random square, with its conditions among unrelated numbers", () => {
  // Every square of order 3 is its centre plus these multiples of two numbers.
  const FIRST = [1, -1, 0, -1, 0, 1, 0, 1, -1];
  const SECOND = [0, -1, 1, 1, 0, -1, -1, 1, 0];
  const DUERER = [16, 3, 2, 13, 5, 10, 11, 8, 9, 6, 7, 12, 4, 15, 14, 1];
  const [small, shift] = [fc.integer({ min: 1, max: 9 }), fc.integer({ min: -20, max: 60 })];
  const squares = fc
    .oneof(
      fc
        .tuple(shift, small, small)
        .map(([centre, a, b]) => FIRST.map((_, at) => centre + a * FIRST[at] + b * SECOND[at])),
      fc
        .tuple(shift, small)
        .map(([centre, step]) => FIRST.map((_, at) => centre + step * (3 * FIRST[at] + SECOND[at]))),
      fc.tuple(shift, small).map(([start, step]) => DUERER.map((value) => start + step * value)),
    )
    .filter((cells) => new Set(cells).size === cells.length);
  const SORTS = [
    { unit: 1, spell: String },
    { unit: 1 / 4, spell: (units) => String(units / 4) },
    { unit: 1 / 8, spell: (units) => (units % 8 ? `${units}/8` : String(units / 8)) },
  ];
  const SUMS = [
    (sum) => `Every line adds up to ${sum}.`,
    (sum) => `Magic sum: ${sum}`,
    (sum) => `Each of the rows, columns and diagonals must have a total of ${sum}, so find the rest.`,
    (sum) => `每条线上的数之和是${sum}。`,
    (sum) => `La somme vaut ${sum}.`,
    (sum) => `Find the missing numbers if the rows each add up to ${sum}.`,
  ];
  const LISTS = [
    (list) => `Use ${list.slice(0, -1).join(", ")} and ${list.at(-1)}.`,
    (list) => `Luvut ovat ${list.join("; ")}`,
    (list) => `将${list.join("、")}填入`,
  ];
  const NOISE = [
    (n) => `Question ${n}`,
    (n) => `Year ${n % 13}, page ${n} (${n % 7} marks)`,
    (n) => `Due 2026-03-${10 + (n % 18)}, from a book of ${1900 + n}`,
    (n) => `for (int i = 0; i < ${n}; i++) sum += ${n};`,
    (n) => `Mr Hill has ${n} pupils.`,
  ];
  const noise = fc.array(fc.tuple(fc.constantFrom(...NOISE), fc.integer({ min: 1, max: 99 })), { maxLength: 3 });
  const puzzles = fc.record({
    cells: squares,
    sort: fc.constantFrom(...SORTS),
    kept: fc.subarray(range(16), { maxLength: 8 }),
    sum: fc.option(fc.constantFrom(...SUMS), { freq: 3 }),
    list: fc.option(fc.constantFrom(...LISTS, "dots"), { freq: 2 }),
    noise,
    turn: fc.nat(5),
  });

  function solveOrRefuse(text) {
    try {
      return solveMagicSquare(text);
    } catch (error) {
      return error;
    }
  }

  test("gets a square that meets them, or else a refusal", () => {
    let answered = 0;
    const property = fc.property(puzzles, ({ cells, sort: { unit, spell }, kept, sum, list, noise, turn }) => {
      const order = Math.sqrt(cells.length);
      const sorted = cells.toSorted((a, b) => a - b);
      const isEven = sorted.every((value, at) => value === sorted[0] + at * (sorted[1] - sorted[0]));
      const dotted = (all) => `Fill in ${all.slice(0, 3).join(", ")}, ..., ${all.at(-1)}.`;
      const listing = list === "dots" ? (isEven ? dotted : LISTS[0]) : list;
      const words = [
        ...noise.map(([say, number]) => say(number)),
        ...(sum ? [sum(spell(total(cells) / order))] : []),
        ...(listing ? [listing(sorted.map(spell))] : []),
      ];
      const rows = toGrid(cells.map((value, at) => (kept.includes(at) ? spell(value) : "?"))).map((row) =>
        row.join(" "),
      );
      const text = [...words.slice(turn), ...rows, ...words.slice(0, turn)].join("\n");
      const reply = solveOrRefuse(text);
      if (reply instanceof InputError && !sum && !listing) return;
      // Where no condition rules 1 to n² out, a few small clues may be taken for a slip in a normal square.
      const hasNormalSum = total(cells) === (cells.length * (cells.length + 1)) / 2;
      if (!listing && (!sum || hasNormalSum) && reply.status === "unsolvable" && reply.numbers === "normal") return;
      const square = reply.solutions[0].flat().map((value) => value / unit);
      expect(isMagic(square.map((value) => Math.round(6 * value)))).toBe(true);
      expect(kept.filter((at) => at < cells.length && square[at] !== cells[at])).toEqual([]);
      if (sum) expect(total(square)).toBeCloseTo(total(cells));
      if (listing) expect(square.toSorted((a, b) => a - b)).toEqual(sorted);
      answered++;
    });
    fc.assert(property, { numRuns: 400 });
    expect(answered).toBeGreaterThan(360);
  });
});

test.each([
  ["one cell a line", "2\n?\n6\n?\n5\n?\n?\n3\n?\n"],
  ["clues in words", "two ? six\n? five ?\n? three ?\n"],
  ["a sentence", "The top has two, ?, six and the middle has ?, five, ? and that is all.\n"],
])("solves no empty square in the place of one with %s", (_name, puzzle) => {
  expect(() => solveMagicSquare(`Solve this 3x3.\n${puzzle}`)).toThrow(/in no square/);
});

test("takes the question marks of French for no blanks", () => {
  expect(solveMagicSquare("Un carré 3x3 ? Est-ce possible ? Comment faire ?\n")).toMatchObject({ status: "solved" });
});

test("takes bounds on the numbers to use for a range, but not those of a contest", () => {
  expect(numbersOf(solveMagicSquare(`Use whole numbers 4 <= k <= 12.\n${EMPTY}`))).toEqual(run(4, 1));
  expect(numbersOf(solveMagicSquare(`It holds that 4 <= k <= 12.\n${EMPTY}`))).toEqual(run(1, 1));
});

test("takes no sum from what is said of the usual square, in contrast to this one", () => {
  const words = "Usually every row adds up to 15, but not here.\n";
  expect(solveMagicSquare(`${words}12 ? ?\n? 15 ?\n16 ? 18\n`)).toMatchObject({ status: "solved", magicSum: 45 });
});

test("refuses words that scale the numbers of another square", () => {
  expect(() => solveMagicSquare(`Triple every number of the usual one.\n${EMPTY}`)).toThrow(/List them/);
});
