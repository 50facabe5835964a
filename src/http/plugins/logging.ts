import { randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { Metrics } from "../metrics.js";

/** A caller's own id is kept only if it is harmless in a header and a log line. */
const PLAIN_ID = /^[\w.:=+/-]{1,128}$/;

/** This is the status that nginx logs for a caller that left before its reply. */
const CALLER_LEFT = 499;

/** When the service itself cuts a connection, this holds the status to log for the requests that were open on it. */
export const socketStatus = new WeakMap<Socket, number>();

export function requestIdOf({ headers }: IncomingMessage): string {
  const id = headers["x-request-id"];
  return typeof id === "string" && PLAIN_ID.test(id) ? id : randomUUID();
}

/** Gives a request its standard headers, one log line and its place in the metrics. Bodies and queries are never logged. */
export function logRequest(request: FastifyRequest, reply: FastifyReply, metrics: Metrics): void {
  const startedAt = performance.now();
  const { ip, socket } = request;
  // Helmet would add a third to a small request's cost, so it is kept for /docs; data needs only this.
  reply.header("x-request-id", request.id).header("x-content-type-options", "nosniff");
  reply.raw.once("close", () => {
    const ms = performance.now() - startedAt;
    const status = reply.raw.writableEnded ? reply.statusCode : (socketStatus.get(socket) ?? CALLER_LEFT);
    const path = request.url.split("?", 1)[0].slice(0, 200);
    metrics.durations.observe({ route: request.routeOptions.url ?? "unknown", status }, ms / 1e3);
    request.log.info({ method: request.method, path, status, ms: Math.round(ms * 100) / 100, ip }, "request");
  });
}
