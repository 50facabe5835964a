import type { IncomingMessage, ServerResponse } from "node:http";
import type { Readable } from "node:stream";
import { MAX_BODY_BYTES } from "../common/limits.js";
import { Unavailable } from "../jobs/lane.js";
import { SMALL_BODY_BYTES } from "../jobs/scheduler.js";
import { HttpError } from "./problems.js";

/**
 * Reads bodies, and bounds the memory of the large ones from their first byte until their reply has gone.
 * Small ones are never counted, so large ones cannot crowd them out.
 */
export class BodyReader {
  heldBytes = 0;

  constructor(private readonly limitBytes: number) {}

  read(stream: Readable, { headers }: IncomingMessage, response: ServerResponse): Promise<Uint8Array> {
    let claimed = 0;
    const claim = (bytes: number): Error | undefined => {
      if (bytes <= Math.max(claimed, SMALL_BODY_BYTES)) return undefined;
      if (bytes > MAX_BODY_BYTES)
        return new HttpError(413, `The body is larger than the limit of ${MAX_BODY_BYTES / 2 ** 20} MiB.`);
      if (this.heldBytes + bytes - claimed > this.limitBytes)
        return new Unavailable("The queue for large bodies is full.");
      if (claimed === 0) response.once("close", () => this.release(claimed));
      this.heldBytes += bytes - claimed;
      claimed = bytes;
      return undefined;
    };

    return new Promise((resolve, reject) => {
      const early = claim(Number(headers["content-length"] ?? 0));
      if (early) return reject(early);
      const chunks: Buffer[] = [];
      let length = 0;
      const collect = (chunk: Buffer) => {
        length += chunk.length;
        const refusal = claim(length);
        if (!refusal) return void chunks.push(chunk);
        chunks.length = 0;
        stream.off("data", collect).off("end", finish).resume();
        reject(refusal);
      };
      const finish = () => resolve(chunks.length === 1 ? chunks[0] : Buffer.concat(chunks.splice(0), length));
      stream.on("data", collect).on("end", finish);
      stream.on("error", () => reject(new HttpError(400, "The body broke off before its end.")));
    });
  }

  private release(bytes: number): void {
    this.heldBytes -= bytes;
  }
}
