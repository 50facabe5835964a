/** A batch stops after this long, which is too short for a probe to notice and yet fits dozens of everyday puzzles. */
const SLICE_MS = 3;
/**
 * A batch waits up to this long while each pass of the event loop brings more work. Node accepts only one
 * connection in a pass, so a probe would otherwise wait for a job at every connection ahead of it.
 */
const GATHER_MS = 10;
/** With more work deferred than this, a batch goes on, since reading no more requests is what bounds their memory. */
const MAX_DEFERRED = 256;

/**
 * Runs work on this thread once the sockets that are ready have all been read. Jobs that arrived together then
 * run one after another, while the solvers' code is still in the processor's cache, and their replies go out after.
 */
export class Batch {
  private readonly queue: (() => void)[] = [];

  run<Result>(work: () => Result): Promise<Result> {
    if (this.queue.length === 0) this.gather();
    // An async function runs at once, and turns what `work` throws into a rejection.
    const attempt = async () => work();
    return new Promise((resolve) => this.queue.push(() => resolve(attempt())));
  }

  private gather(until = performance.now() + GATHER_MS): void {
    const before = this.queue.length;
    setImmediate(() => {
      if (this.queue.length > before && performance.now() < until) this.gather(until);
      else this.runSlice();
    });
  }

  private runSlice(): void {
    const end = performance.now() + SLICE_MS;
    let done = 0;
    do this.queue[done++]();
    while (this.queue.length - done > (performance.now() < end ? 0 : MAX_DEFERRED));
    this.queue.splice(0, done);
    if (this.queue.length > 0) this.gather();
  }
}
