import { grouped } from "../common/words.js";

const QUIET_MS = 500;
const REDRAW_MS = 100;
const CLEAR_LINE = "\r\x1b[K";

/** Runs a search, and shows on a terminal that a long one is still going. */
export function withProgress<Result>(
  timeoutMs: number,
  search: (onProgress?: (steps: number) => void) => Result,
): Result {
  if (!process.stderr.isTTY) return search();
  const startedAt = performance.now();
  let nextDrawMs = QUIET_MS;
  try {
    return search((steps) => {
      const elapsedMs = performance.now() - startedAt;
      if (elapsedMs < nextDrawMs) return;
      nextDrawMs = elapsedMs + REDRAW_MS;
      process.stderr.write(
        `${CLEAR_LINE}Searching: ${(elapsedMs / 1e3).toFixed(1)} s of ${timeoutMs / 1e3} s, ${grouped(Math.round(steps))} steps`,
      );
    });
  } finally {
    if (nextDrawMs > QUIET_MS) process.stderr.write(CLEAR_LINE);
  }
}
