import { Budget } from "../common/budget.js";
import { grouped } from "../common/words.js";
import type { Submission } from "../requests/read.js";

const QUIET_MS = 500;
const REDRAW_MS = 100;
const CLEAR_LINE = "\r\x1b[K";

/** Runs `work` with a budget that shows, on a terminal, that a long search is still going. */
export function withProgress<Result>(
  stderr: { write(text: string): unknown; isTTY?: boolean },
  work: (makeBudget: Submission["makeBudget"]) => Result,
): Result {
  let nextDrawMs = QUIET_MS;
  const makeBudget = (timeoutMs: number, wantsNotes: boolean) => {
    const startedAt = performance.now();
    const draw = (steps: number) => {
      const elapsedMs = performance.now() - startedAt;
      if (elapsedMs < nextDrawMs) return;
      nextDrawMs = elapsedMs + REDRAW_MS;
      const time = `${(elapsedMs / 1e3).toFixed(1)} s of ${timeoutMs / 1e3} s`;
      stderr.write(`${CLEAR_LINE}Searching: ${time}, ${grouped(Math.round(steps))} steps`);
    };
    return new Budget({ deadline: startedAt + timeoutMs, onProgress: stderr.isTTY && wantsNotes ? draw : undefined });
  };
  try {
    return work(makeBudget);
  } finally {
    if (nextDrawMs > QUIET_MS) stderr.write(CLEAR_LINE);
  }
}
