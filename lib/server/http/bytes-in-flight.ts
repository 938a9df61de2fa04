import { ParaafError } from "@/lib/contract/errors";
import { LIMITS } from "@/lib/contract/limits";

const MEBIBYTE = 2 ** 20;
const BYTES_A_CALLER = 96 * MEBIBYTE;
const BYTES_IN_ALL = 192 * MEBIBYTE;

/** What one request holds of its caller's share. */
export interface Hold {
  /** Throws if the caller may not hold a body of this size now. */
  growTo: (bytes: number) => void;
  release: () => void;
}

/** The bodies that this instance holds, from their first byte until their reply. */
export interface BytesInFlight {
  holdFor: (caller: string) => Hold;
}

export function createBytesInFlight(): BytesInFlight {
  const byCaller = new Map<string, number>();
  let inAll = 0;

  function change(caller: string, by: number): void {
    const own = (byCaller.get(caller) ?? 0) + by;
    if (own > BYTES_A_CALLER) {
      const detail = `A caller may have ${BYTES_A_CALLER / MEBIBYTE} MiB of requests under way. Wait for their replies.`;
      throw new ParaafError("rate_limited", detail, { retryAfterSeconds: 1 });
    }
    // There is always room for one whole body of each caller, so that the others cannot shut anyone out.
    if (by > 0 && own > LIMITS.bodyBytes && inAll + by > BYTES_IN_ALL) {
      const detail = `This instance has ${BYTES_IN_ALL / MEBIBYTE} MiB of requests under way. Try again shortly.`;
      throw new ParaafError("busy", detail, { retryAfterSeconds: 1 });
    }
    inAll += by;
    if (own === 0) byCaller.delete(caller);
    else byCaller.set(caller, own);
  }

  return {
    holdFor(caller) {
      let held = 0;
      const resize = (bytes: number): void => {
        change(caller, bytes - held);
        held = bytes;
      };
      return { growTo: (bytes) => resize(Math.max(held, bytes)), release: () => resize(0) };
    },
  };
}
