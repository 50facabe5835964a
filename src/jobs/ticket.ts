import { createHash } from "node:crypto";
import type { Job, JobResult } from "./job.js";

export type Settled = Exclude<JobResult, { kind: "unfinished" | "expired" }>;

/** A job that has left the main thread, from then until its answer. */
export class Ticket {
  /** Infinite for a job that is no search, and for a body that has not been read yet. */
  timeoutMs = Infinity;
  isOverdue = false;
  /** When it first found every thread busy. */
  waitingSince?: number;
  isOnTrial = false;
  hasFailedTrial = false;
  /** The same for requests that differ in little, such as a seed or a clue. */
  readonly shape: string;
  private timer?: NodeJS.Timeout;
  private digest?: string;

  constructor(
    readonly job: Job,
    readonly arrivedAt: number,
    /** Fires when nobody wants the answer any more. */
    readonly abandoned: AbortSignal,
    private readonly caller: { resolve(result: Settled): void; reject(error: unknown): void },
    /** Called when the caller leaves or the time runs out. */
    private readonly onChange: () => void,
  ) {
    this.shape = `${job.operationId} ${job.body.length}`;
    abandoned.addEventListener("abort", onChange);
  }

  /** The same for equal requests. It must first be read while the body is on this thread. */
  get fingerprint(): string {
    this.digest ??= digestOf(this.job);
    return this.digest;
  }

  waitedMs(): number {
    return this.waitingSince === undefined ? 0 : performance.now() - this.waitingSince;
  }

  /** Notes that the job has turned out to be a search, which starts its wait anew. */
  becomeSearch(timeoutMs: number): void {
    if (timeoutMs === this.timeoutMs) return;
    this.timeoutMs = timeoutMs;
    this.waitingSince = undefined;
    const expire = () => {
      this.isOverdue = true;
      this.onChange();
    };
    this.timer = setTimeout(expire, Math.max(0, this.arrivedAt + timeoutMs - performance.now()));
  }

  answer(result: Settled): void {
    this.end();
    this.caller.resolve(result);
  }

  refuse(error: unknown): void {
    this.end();
    this.caller.reject(error);
  }

  private end(): void {
    clearTimeout(this.timer);
    this.abandoned.removeEventListener("abort", this.onChange);
  }
}

function digestOf({ body, ...terms }: Job): string {
  return createHash("sha256").update(JSON.stringify(terms)).update(body).digest("base64");
}
