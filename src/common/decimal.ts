import { MAX_DIGITS, MAX_EXPONENT } from "./limits.js";
import { shorten } from "./words.js";

/** The number `digits` × 10^`exponent`, with no zero at either end of `digits`. Zero has no digits. */
export interface Decimal {
  negative: boolean;
  digits: string;
  exponent: number;
}

const DECIMAL = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:[eE]([+-]?\d+))?$/;

export function readDecimal(text: string): Decimal | undefined {
  const match = DECIMAL.exec(text);
  if (!match) return undefined;
  const [, sign, whole, fraction = "", power = "0"] = match;
  const written = whole + fraction;
  let end = written.length;
  while (written[end - 1] === "0") end--;
  const digits = written.slice(0, end).replace(/^0+/, "");
  return { negative: sign === "-", digits, exponent: digits ? Number(power) + whole.length - end : 0 };
}

/** Says which limit the number spelled `text` passes, if any. */
export function decimalLimitPassed({ digits, exponent }: Decimal, text: string): string | undefined {
  if (digits.length > MAX_DIGITS) {
    return `The number ${shorten(text)} has ${digits.length} significant digits; the limit is ${MAX_DIGITS}.`;
  }
  const magnitude = exponent + digits.length - 1;
  if (magnitude >= -MAX_EXPONENT && magnitude < MAX_EXPONENT) return undefined;
  return `The size of ${shorten(text)} is past the limit: from 1e-${MAX_EXPONENT} to under 1e${MAX_EXPONENT}.`;
}
