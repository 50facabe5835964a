import { type Job, type JobResult, runJob } from "./job.js";
import { expiry, Lane, type LaneSettings, type Ticket } from "./lane.js";

/** Reading a body up to this size costs about as much as the first turn itself. */
export const SMALL_BODY_BYTES = 32 * 1024;

/** About a millisecond: enough for the everyday puzzle. */
const FIRST_TURN_STEPS = 60_000;

type Settled = Exclude<JobResult, { kind: "unfinished" | "expired" }>;

/**
 * Every job first gets a short turn: in place if its body is small, else on a worker that is kept free
 * of long searches. A job that needs more starts afresh on a search worker.
 */
export class Scheduler {
  readonly lanes: { large: Lane; search: Lane };

  constructor(settings: LaneSettings) {
    this.lanes = { large: new Lane({ ...settings, workers: 1 }), search: new Lane(settings) };
  }

  /** Answers at once where it can. `watchCaller` is called only for a job that has to leave this thread. */
  run(job: Job, watchCaller: () => AbortSignal): Settled | Promise<Settled> {
    const arrivedAt = performance.now();
    const isSmall = job.body.length <= SMALL_BODY_BYTES;
    const first = isSmall ? runJob(job, { steps: FIRST_TURN_STEPS, elapsedMs: 0, queuedMs: 0 }) : undefined;
    if (first && first.kind !== "unfinished" && first.kind !== "expired") return first;
    return this.runOnWorkers({ job, arrivedAt, abandoned: watchCaller() }, first);
  }

  async start(): Promise<void> {
    await Promise.all([this.lanes.large.start(), this.lanes.search.start()]);
  }

  windUp(): void {
    this.lanes.large.windUp();
    this.lanes.search.windUp();
  }

  async close(): Promise<void> {
    await Promise.all([this.lanes.large.close(), this.lanes.search.close()]);
  }

  private async runOnWorkers(ticket: Ticket, firstInPlace: JobResult | undefined): Promise<Settled> {
    const first = firstInPlace ?? (await this.lanes.large.run(ticket, FIRST_TURN_STEPS));
    // An operation with no timeout does not search, so it must not wait behind those that do.
    const laneFor = (timeoutMs: number) => (timeoutMs === Infinity ? this.lanes.large : this.lanes.search);
    const result =
      first.kind === "unfinished" ? await laneFor(first.timeoutMs).run(ticket, Infinity, first.timeoutMs) : first;
    if (result.kind === "unfinished" || result.kind === "expired") throw expiry();
    return result;
  }
}
