import type { Readable } from "node:stream";
import type { FastifyReply } from "fastify";
import { MAX_BODY_BYTES } from "../../common/limits.js";
import { Unavailable } from "../../jobs/job.js";
import type { ByteQuota, Reservation } from "../byte-quota.js";
import { HttpError } from "../problem.js";

/** A body up to this size does not count against the quota, so large ones cannot crowd it out. */
const UNCOUNTED_BYTES = 32 * 1024;

/** A body's buffer is at most this many times the bytes that have come, whatever length it declares. */
const GROWTH = 4;

const NOTHING = Buffer.alloc(0);

const tooLarge = () => new HttpError(413, `The body is larger than the limit of ${MAX_BODY_BYTES / 2 ** 20} MiB.`);
const quotaIsFull = () => new Unavailable("The queue for large bodies is full.");
const brokenOff = () => new HttpError(400, "The body broke off before its end.");

/** Reads a body, which counts against `quota` from its first bytes until `release` or the end of its request. */
export function receiveBody(stream: Readable, reply: FastifyReply, quota: ByteQuota) {
  return new Promise<{ bytes: Uint8Array; release(): void }>((resolve, reject) => {
    // A caller who left during an earlier hook sends no more events, so the read would never end.
    if (reply.raw.destroyed) throw brokenOff();
    const declared = Number(reply.request.headers["content-length"] ?? 0);
    if (declared > MAX_BODY_BYTES) throw tooLarge();
    if (declared > UNCOUNTED_BYTES && !quota.makeRoom(declared)) throw quotaIsFull();

    const reservation: Reservation = {
      bytes: 0,
      lastActiveAt: 0,
      evict: () => refuse(new HttpError(408, "The upload stalled while others needed its room.")),
    };
    // Later chunks are copied out as they come: kept to the end, they would outlive the quick garbage collections.
    let body: Buffer = NOTHING;
    let length = 0;
    const collect = (chunk: Buffer) => {
      const needed = length + chunk.length;
      if (needed > MAX_BODY_BYTES) return refuse(tooLarge());
      if (needed > UNCOUNTED_BYTES) {
        if (reservation.bytes === 0) reply.raw.once("close", () => refuse(brokenOff()));
        if (!quota.reserve(reservation, needed)) return refuse(quotaIsFull());
      }
      const size = Math.min(GROWTH * needed, needed <= declared ? declared : MAX_BODY_BYTES);
      if (length === 0) body = chunk;
      else if (needed > body.length) body = Buffer.concat([body.subarray(0, length), chunk], size);
      else body.set(chunk, length);
      length = needed;
    };
    const finish = () => {
      reservation.lastActiveAt = Infinity;
      resolve({ bytes: body.subarray(0, length), release: () => quota.release(reservation) });
      body = NOTHING;
    };
    const refuse = (error: Error) => {
      stream.off("data", collect).off("end", finish).resume();
      quota.release(reservation);
      body = NOTHING;
      reject(error);
    };
    stream.on("data", collect).on("end", finish);
    stream.on("error", () => refuse(brokenOff()));
  });
}
