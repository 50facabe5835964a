import { Budget, TimeoutError } from "../common/budget.js";
import { memberError } from "../common/input-error.js";
import { DEFAULT_TIMEOUT_MS, MAX_TIMEOUT_MS, TIMEOUT_MS_PER_ITEM } from "../common/limits.js";
import type { Notes } from "../common/notes.js";
import { grouped } from "../common/words.js";
import { type Answer, type AnyReply, type Operation, type Service, searches } from "./operation.js";
import { readRequest, type Submission } from "./read.js";

export interface NotedAnswer<Body> extends Answer<Body> {
  notes: string[];
  /** The deadline made a list in the reply shorter than was asked for. */
  hasCutList: boolean;
}

/**
 * Reads a submission and runs one of the operation's services on it. A service that has no reply for a timeout, such
 * as a class set, lets its budget throw, and its caller gets a `TimeoutError`.
 */
export function run<Request, Body>(
  operation: Operation<Request>,
  service: Service<Request, Answer<Body>>,
  submission: Submission,
): NotedAnswer<Body> {
  const { makeBudget, longestMs = MAX_TIMEOUT_MS } = submission;
  return readRequest(operation, submission, (request, notes) => {
    const timeoutMs = searches(operation) ? timeoutOf(Object(request), longestMs) : Infinity;
    const wantsNotes = Object(request).notes !== false;
    const budget = makeBudget?.(timeoutMs, wantsNotes) ?? new Budget({ deadline: performance.now() + timeoutMs });
    const answer = budget.attempt(() => service(request, budget, notes));
    const advice = () => (timeoutMs === longestMs ? "" : `; ${notes.option("timeoutMs", longestMs)} allows the most`);
    if (!answer) {
      const remedy = `Ask for fewer or easier puzzles${advice() && `, or for more time${advice()}`}.`;
      throw new TimeoutError(["Time ran out before the whole set was ready.", ...notes.sentences, remedy].join(" "));
    }
    const { body, outcome, remark } = answer;
    const { isPastDeadline, hasCutList } = budget;
    if (outcome === "timeout" && isPastDeadline) notes.add(`The search ran out of time${advice()}.`);
    if (!wantsNotes) notes.sentences.length = 0;
    return { body, outcome, hasCutList, remark: wantsNotes ? remark : undefined, notes: notes.sentences };
  });
}

function timeoutOf({ timeoutMs, count = 1 }: { timeoutMs?: number; count?: number }, longestMs: number): number {
  if (timeoutMs === undefined) return Math.min(DEFAULT_TIMEOUT_MS + TIMEOUT_MS_PER_ITEM * (count - 1), longestMs);
  if (timeoutMs <= longestMs) return timeoutMs;
  const detail = `Expected at most ${grouped(longestMs)}, the limit on this server, got ${grouped(timeoutMs)}.`;
  throw memberError(["timeoutMs"], detail);
}

/** Makes the service for an operation's JSON reply. That holds the notes' own list, and so gets the later ones too. */
export function replying<Request, Reply extends AnyReply>(operation: Operation<Request, Reply>) {
  return (request: Request, budget: Budget, notes: Notes) => {
    // Copying the reply would add a thirtieth to the time of a small puzzle, so it is changed in place.
    const body = Object.assign(operation.run(request, budget, notes), { notes: notes.sentences });
    return { body, outcome: operation.shows.outcome?.(body) ?? String(body.status) };
  };
}
