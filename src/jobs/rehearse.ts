import { MAX_TIMEOUT_MS } from "../common/limits.js";
import { operations } from "../operations.js";
import { type Job, runJob } from "./job.js";
import type { Scheduler } from "./scheduler.js";

/** Runs the operations' rehearsals on this thread and on every search worker. */
export async function rehearse(scheduler: Scheduler, workers: number): Promise<void> {
  for (const { id, rehearsal } of operations) {
    if (!rehearsal) continue;
    const body = Buffer.from(JSON.stringify(rehearsal));
    const job: Job = {
      operationId: id,
      body,
      isDeclaredJson: true,
      query: {},
      format: "json",
      longestTimeoutMs: MAX_TIMEOUT_MS,
    };
    const runs = Array.from({ length: workers }, () =>
      scheduler.lanes.search.run(
        { job, arrivedAt: performance.now(), abandoned: new AbortController().signal },
        Infinity,
      ),
    );
    runJob(job, { steps: Infinity, elapsedMs: 0, queuedMs: 0 });
    await Promise.all(runs);
  }
}
