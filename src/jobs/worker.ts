import { setPriority } from "node:os";
import { type Job, type JobResult, runJob, type Turn } from "./job.js";

export interface Assignment {
  job: Job;
  turn: Omit<Turn, "isCancelled">;
  /** Shared with the main thread, which sets it to stop the search. */
  cancelFlag: Int32Array;
}

// Only on Linux is priority kept by thread. There, busy workers then yield the cores to small requests.
if (process.platform === "linux") {
  try {
    setPriority(10);
  } catch {
    // The process is already at a lower priority, which does as well.
  }
}

const encoder = new TextEncoder();

export default function work({ job, turn, cancelFlag }: Assignment): JobResult {
  const result = runJob(job, { ...turn, isCancelled: () => Atomics.load(cancelFlag, 0) !== 0 });
  // Encoding here spares the main thread, and bytes cross to it quicker than a string.
  return result.kind === "done" && typeof result.body === "string"
    ? { ...result, body: encoder.encode(result.body) }
    : result;
}

/** Lets the pool find out that a worker has loaded. */
export function ping(): void {}
