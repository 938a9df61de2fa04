import type { IncomingMessage } from "node:http";
import { ParaafError } from "@/lib/contract/errors";

const utf8 = new TextDecoder("utf-8", { fatal: true });

/** A body has stalled if this long goes by without this much of it. A byte now and then does not keep it alive. */
const PROGRESS = { milliseconds: 5000, bytes: 4096 };

function tooLarge(limit: number): ParaafError {
  const size = limit >= 2 ** 20 ? `${limit / 2 ** 20} MiB` : `${limit / 2 ** 10} KiB`;
  return new ParaafError("too_large", `The body is larger than ${size}.`);
}

/** Each may throw, which refuses the body. */
interface Watch {
  /** Gets the size that the body has, or has declared. */
  size?: (bytes: number) => void;
  chunk?: (chunk: Buffer) => void;
}

/** Never holds more than `limit` bytes. */
export function readBytes(request: IncomingMessage, limit: number, watch: Watch = {}): Promise<Buffer[]> {
  const checkSize = (bytes: number): void => {
    if (bytes > limit) throw tooLarge(limit);
    watch.size?.(bytes);
  };
  return new Promise((resolve, reject) => {
    checkSize(Number(request.headers["content-length"] ?? 0));
    const chunks: Buffer[] = [];
    let [size, sizeAtProgress] = [0, 0];
    const refuse = (refusal: unknown): void => {
      // The rest flows on and is dropped, so that the client gets to hear the refusal.
      request.off("data", take);
      clearTimeout(stall);
      chunks.length = 0;
      reject(refusal);
    };
    const take = (chunk: Buffer): void => {
      try {
        checkSize((size += chunk.length));
        watch.chunk?.(chunk);
        chunks.push(chunk);
        if (size - sizeAtProgress < PROGRESS.bytes) return;
        sizeAtProgress = size;
        stall.refresh();
      } catch (refusal) {
        refuse(refusal);
      }
    };
    const stall = setTimeout(() => {
      const detail = `Less than ${PROGRESS.bytes} bytes of the body came in ${PROGRESS.milliseconds / 1000} s. Send it again.`;
      refuse(new ParaafError("stalled", detail));
    }, PROGRESS.milliseconds);
    const cutOff = (): void =>
      refuse(new ParaafError("invalid_json", "The connection closed before the body was complete."));

    request.on("data", take).on("error", cutOff);
    request.on("end", () => {
      clearTimeout(stall);
      resolve(chunks);
    });
    if (request.destroyed) cutOff();
  });
}

/** It empties `chunks`, so that their memory is free while the request goes on. A byte order mark is dropped. */
export function decodeBody(chunks: Buffer[]): string {
  try {
    return utf8.decode(Buffer.concat(chunks.splice(0)));
  } catch {
    throw new ParaafError("invalid_json", "The body is not UTF-8.");
  }
}
