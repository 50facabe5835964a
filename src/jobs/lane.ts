import { Tinypool } from "tinypool";
import type { Job, JobResult } from "./job.js";
import type { Assignment, Report } from "./worker.js";

/** The way from both `src` and `dist`: Node 20 cannot run a worker from TypeScript. */
const WORKER_FILE = new URL("../../dist/jobs/worker.js", import.meta.url).href;

/** A worker polls its flag many times a millisecond; one that has not stopped after this is ended. */
const STOP_WITHIN_MS = 5_000;

export interface LaneSettings {
  workers: number;
  queueLength: number;
  workerMemoryMib: number;
}

/** The service cannot take the job now, but may be able to later. */
export class Unavailable extends Error {}

/** A job on its way through the lanes. Its body is moved between threads, so no other job may share it. */
export interface Ticket {
  job: Job;
  arrivedAt: number;
  /** Fires when nobody wants the answer any more. */
  abandoned: AbortSignal;
}

interface Waiter {
  admit(): void;
  refuse(error: Error): void;
}

/** Some worker threads, and a bounded queue for them. */
export class Lane {
  private readonly pool: Tinypool;
  private readonly waiting = new Set<Waiter>();
  private readonly running = new Set<() => void>();
  private isWindingUp = false;
  busy = 0;

  constructor(private readonly settings: LaneSettings) {
    this.pool = new Tinypool({
      filename: WORKER_FILE,
      minThreads: settings.workers,
      maxThreads: settings.workers,
      resourceLimits: { maxOldGenerationSizeMb: settings.workerMemoryMib, maxYoungGenerationSizeMb: 16 },
      // Flags meant for the main script, such as --input-type, would stop a worker from loading.
      execArgv: [],
      // A worker that sleeps on an atomic never gets round to freeing its garbage.
      useAtomics: false,
    });
    // A worker that dies while idle is replaced by the pool, and concerns no request.
    this.pool.on("error", () => {});
  }

  get queued(): number {
    return this.waiting.size;
  }

  async start(): Promise<void> {
    await Promise.all(Array.from({ length: this.settings.workers }, () => this.pool.run(null, { name: "ping" })));
  }

  async run(ticket: Ticket, steps: number, timeoutMs = Infinity): Promise<JobResult> {
    const mustWait = this.busy >= this.settings.workers;
    const queuedAt = performance.now();
    if (mustWait) await this.wait(ticket, timeoutMs);
    else this.busy++;
    try {
      const now = performance.now();
      return await this.assign(ticket, {
        steps,
        elapsedMs: now - ticket.arrivedAt,
        queuedMs: mustWait ? now - queuedAt : 0,
      });
    } finally {
      this.passOn();
    }
  }

  /** Makes every search, now and from now on, answer as if its time had run out. */
  windUp(): void {
    this.isWindingUp = true;
    for (const cancel of this.running) cancel();
  }

  async close(): Promise<void> {
    this.windUp();
    for (const waiter of this.waiting) waiter.refuse(new Unavailable("The service is shutting down."));
    await this.pool.destroy();
  }

  private wait({ arrivedAt, abandoned }: Ticket, timeoutMs: number): Promise<void> {
    if (this.waiting.size >= this.settings.queueLength)
      throw new Unavailable("Every worker is busy and the queue is full.");
    return new Promise((resolve, reject) => {
      const leave = (settle: () => void) => {
        this.waiting.delete(waiter);
        clearTimeout(timer);
        abandoned.removeEventListener("abort", expire);
        settle();
      };
      const waiter: Waiter = { admit: () => leave(resolve), refuse: (error) => leave(() => reject(error)) };
      const expire = () => waiter.refuse(expiry());
      const timer = timeoutMs < Infinity ? setTimeout(expire, arrivedAt + timeoutMs - performance.now()) : undefined;
      abandoned.addEventListener("abort", expire);
      this.waiting.add(waiter);
    });
  }

  /** Hands the worker straight to the next in line, so that no newcomer slips in between. */
  private passOn(): void {
    const [next] = this.waiting;
    if (next) next.admit();
    else this.busy--;
  }

  private async assign({ job, abandoned }: Ticket, turn: Assignment["turn"]): Promise<JobResult> {
    const cancelFlag = new Int32Array(new SharedArrayBuffer(4));
    const backstop = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    const cancel = () => {
      Atomics.store(cancelFlag, 0, 1);
      timer ??= setTimeout(() => backstop.abort(), STOP_WITHIN_MS);
    };
    this.running.add(cancel);
    abandoned.addEventListener("abort", cancel);
    if (this.isWindingUp || abandoned.aborted) cancel();
    try {
      const body = movable(job.body);
      const assignment: Assignment = { job: { ...job, body }, turn, cancelFlag };
      const report: Report = await this.pool.run(assignment, { signal: backstop.signal, transferList: [body.buffer] });
      if (report.returnedBody) job.body = report.returnedBody;
      return report.result;
    } catch (cause) {
      throw new Unavailable("The worker for this request stopped or ran out of memory, and has been replaced.", {
        cause,
      });
    } finally {
      clearTimeout(timer);
      this.running.delete(cancel);
      abandoned.removeEventListener("abort", cancel);
    }
  }
}

/** Only a whole buffer can be moved, and small ones are slices of a pool. */
function movable(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  const { buffer, byteLength } = bytes;
  return buffer instanceof ArrayBuffer && buffer.byteLength === byteLength
    ? new Uint8Array(buffer)
    : new Uint8Array(bytes);
}

export function expiry(): Unavailable {
  return new Unavailable("The request's time ran out while it waited for a worker.");
}
