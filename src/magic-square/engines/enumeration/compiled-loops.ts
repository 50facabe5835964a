// The inner loops of a word count, written out as JavaScript. With every coefficient a constant and every word a
// local variable, they run several times as fast as loops that look those up. The source is made of integers that the
// schedule gives, and of nothing that a caller wrote.

import { shifted } from "../bits.js";

/** A follower's value, times its divisor, is its base plus a multiple of each loop's value. */
export interface Follower {
  /** Where its base is among `bases`. */
  column: number;
  divisor: number;
  /** One for each compiled loop, up to its own. */
  multiples: number[];
}

/** Counts the solutions below one branch. It tells `pay` of the values tried since it last did. */
export type InnerLoops = (bases: Int32Array, unused: number, reversed: number, pay: (tried: number) => void) => number;

/** These run without paying: a million values at the very most. A call that is seldom made would cost a recompilation. */
const UNPAID_LOOPS = 4;

/** `loops` lists each loop's followers. Gives `undefined` where code may not be made, as under a page's security policy. */
export function compileLoops(loops: Follower[][]): InnerLoops | undefined {
  const source = [
    ...loops.flat().map(({ column }) => `const base${column} = bases[${column}];`),
    "let count = 0, tried = 0;",
    ...loops.flatMap((followers, loop) => [
      ...openingOf(loop, followers),
      loop === loops.length - 1 - UNPAID_LOOPS ? "pay(tried); tried = 0;" : "",
    ]),
    "count++;",
    "}".repeat(loops.length),
    "pay(tried);",
    "return count;",
  ].join("\n");
  try {
    return new Function("shifted", `return (bases, unused0, reversed0, pay) => {${source}}`)(shifted);
  } catch (error) {
    if (error instanceof EvalError) return undefined;
    throw error;
  }
}

/** One loop, up to where the next begins. It does just what `Nest.open` and `Nest.run` do. */
function openingOf(loop: number, followers: Follower[]): string[] {
  const [unused, reversed, value, rest] = ["unused", "reversed", "value", "rest"].map((name) => name + loop);
  const [left, leftReversed] = [`unused${loop + 1}`, `reversed${loop + 1}`];
  const times = (multiple: number, of: number) => (multiple === 0 ? "" : ` + Math.imul(${multiple}, value${of})`);
  const narrows = ({ divisor, multiples }: Follower) => divisor === 1 && Math.abs(multiples[loop]) === 1;
  const narrowings = followers
    .filter(narrows)
    .map(({ column, multiples }) =>
      multiples[loop] === 1
        ? ` & shifted(${unused}, sum${column})`
        : ` & shifted(${reversed}, (31 - sum${column}) | 0)`,
    );
  const placing = (follower: Follower) => {
    const { column, divisor, multiples } = follower;
    const forced = `forced${column}`;
    return [
      `let ${forced} = (sum${column}${times(multiples[loop], loop)}) | 0;`,
      divisor === 1 ? "" : `if (${forced} % ${divisor} !== 0) continue; ${forced} = (${forced} / ${divisor}) | 0;`,
      narrows(follower) ? "" : `if (${forced} >> 5 !== 0) continue;`,
      `if ((${left} & (1 << ${forced})) === 0) continue;`,
      `${left} ^= 1 << ${forced}; ${leftReversed} ^= 1 << (31 - ${forced});`,
    ];
  };
  return [
    ...followers.map(
      ({ column, multiples }) =>
        `const sum${column} = (base${column}${multiples.slice(0, loop).map(times).join("")}) | 0;`,
    ),
    `for (let ${rest} = ${unused}${narrowings.join("")}; ${rest} !== 0; ${rest} &= (${rest} - 1) | 0) {`,
    "tried = (tried + 1) | 0;",
    `const ${value} = 31 - Math.clz32(${rest} & (0 - ${rest}));`,
    `let ${left} = ${unused} ^ (${rest} & (0 - ${rest})), ${leftReversed} = ${reversed} ^ (1 << (31 - ${value}));`,
    ...followers.flatMap(placing),
  ];
}
