import type { IncomingMessage } from "node:http";
import { ParaafError } from "@/lib/contract/errors";

const utf8 = new TextDecoder("utf-8", { fatal: true });

function tooLarge(limit: number): ParaafError {
  const size = limit >= 2 ** 20 ? `${limit / 2 ** 20} MiB` : `${limit / 2 ** 10} KiB`;
  return new ParaafError("too_large", `The body is larger than ${size}.`);
}

type Watch = (chunk: Buffer) => void;

function readBytes(request: IncomingMessage, limit: number, watch?: Watch): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const cutOff = (): void =>
      reject(new ParaafError("invalid_json", "The connection closed before the body was complete."));
    if (request.destroyed) cutOff();
    const take = (chunk: Buffer): void => {
      try {
        if ((size += chunk.length) > limit) throw tooLarge(limit);
        watch?.(chunk);
        chunks.push(chunk);
      } catch (refusal) {
        // The rest flows on and is dropped, so that the client gets to hear the refusal.
        request.off("data", take);
        chunks.length = 0;
        reject(refusal);
      }
    };
    request.on("data", take);
    request.on("end", () => resolve(Buffer.concat(chunks)));
    request.on("error", cutOff);
  });
}

/** Never holds more than `limit` bytes. `watch` sees each chunk, and may throw. A byte order mark is dropped. */
export async function readBody(request: IncomingMessage, limit: number, watch?: Watch): Promise<string> {
  if (Number(request.headers["content-length"]) > limit) throw tooLarge(limit);
  const bytes = await readBytes(request, limit, watch);
  try {
    return utf8.decode(bytes);
  } catch {
    throw new ParaafError("invalid_json", "The body is not UTF-8.");
  }
}
