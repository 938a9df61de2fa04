import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";
import { ParaafError } from "@/lib/contract/errors";
import type { App } from "../app";

export interface Limit {
  /** Throws `rate_limited` when there is nothing left for this key. */
  take: (key: string) => Promise<void>;
  giveBack: (key: string) => Promise<void>;
}

export interface RateLimits {
  requestsByKey: Limit;
  signInsByAccountAndAddress: Limit;
  signInsByAddress: Limit;
}

const NO_LIMIT: Limit = { take: async () => undefined, giveBack: async () => undefined };
const SIGN_IN_SECONDS = 15 * 60;

function limit(points: number, duration: number, what: string): Limit {
  const limiter = new RateLimiterMemory({ points, duration });
  return {
    async take(key) {
      try {
        await limiter.consume(key);
      } catch (refusal) {
        if (!(refusal instanceof RateLimiterRes)) throw refusal;
        const retryAfterSeconds = Math.max(1, Math.ceil(refusal.msBeforeNext / 1000));
        throw new ParaafError("rate_limited", `${what} Try again in ${retryAfterSeconds} s.`, { retryAfterSeconds });
      }
    },
    giveBack: async (key) => void (await limiter.reward(key)),
  };
}

export function createRateLimits({ config: { rateLimit } }: App): RateLimits {
  const unlessOff: typeof limit = rateLimit === 0 ? () => NO_LIMIT : limit;
  return {
    requestsByKey: unlessOff(rateLimit, 1, `This key may make ${rateLimit} requests a second.`),
    signInsByAccountAndAddress: unlessOff(10, SIGN_IN_SECONDS, "Too many failed attempts to sign in."),
    signInsByAddress: unlessOff(100, SIGN_IN_SECONDS, "Too many failed attempts to sign in from this address."),
  };
}
