import type { FastifyInstance } from "fastify";
import type { Scheduler } from "../jobs/scheduler.js";

/** Searches are stopped this long before the grace time ends, so that their replies still get out. */
const TIME_TO_REPLY_MS = 1_000;

/** Ends the service's work in good order. */
export class Drain {
  /** Readiness fails, and each connection is closed after its reply. */
  hasBegun = false;

  constructor(app: FastifyInstance, scheduler: Scheduler, graceMs: number) {
    const timers: NodeJS.Timeout[] = [];
    // A connection that is kept alive would hold `close()` up until it timed out.
    app.addHook("onSend", (_request, reply, payload, done) => {
      if (this.hasBegun) reply.header("connection", "close");
      done(null, payload);
    });
    app.addHook("preClose", async () => {
      this.hasBegun = true;
      timers.push(setTimeout(() => scheduler.windUp(), graceMs - TIME_TO_REPLY_MS));
      timers.push(setTimeout(() => app.server.closeAllConnections(), graceMs));
    });
    app.addHook("onClose", async () => timers.forEach(clearTimeout));
  }
}
