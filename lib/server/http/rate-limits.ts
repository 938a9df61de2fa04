import {
  RateLimiterMemory,
  RateLimiterPostgres,
  RateLimiterRes,
  type RateLimiterAbstract,
} from "rate-limiter-flexible";
import { ParaafError } from "@/lib/contract/errors";
import type { App } from "../app";
import { CLOCK_SKEW_SECONDS } from "../clock-skew";
import { sha256 } from "../hashing";

export interface Limit {
  /** Throws `rate_limited` when there is nothing left for this key. */
  take: (key: string) => Promise<void>;
  giveBack: (key: string) => Promise<void>;
}

export interface RateLimits {
  requestsByKey: Limit;
  requestsByLink: Limit;
  signInsByAccountAndAddress: Limit;
  signInsByAddress: Limit;
  passwordChangesByPerson: Limit;
}

const NO_LIMIT: Limit = { take: async () => undefined, giveBack: async () => undefined };
const SIGN_IN_SECONDS = 15 * 60;

interface Allowance {
  name: string;
  points: number;
  duration: number;
  refusal: string;
}

/** On PostgreSQL the counts are in an unlogged table, so that they hold across instances and cost no sync. */
function limiterFor({ cluster }: App, { name: keyPrefix, points, duration }: Allowance): RateLimiterAbstract {
  if (!cluster) return new RateLimiterMemory({ points, duration });
  const table = { storeClient: cluster.pool, storeType: "pool", tableName: "RateLimit", tableCreated: true };
  return new RateLimiterPostgres({ ...table, keyPrefix, points, duration });
}

function limit(app: App, allowance: Allowance): Limit {
  if (app.config.rateLimit === 0) return NO_LIMIT;
  const limiter = limiterFor(app, allowance);
  async function take(key: string): Promise<void> {
    try {
      await limiter.consume(sha256(key));
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      const retryAfterSeconds = Math.max(1, Math.ceil(refusal.msBeforeNext / 1000));
      // The count ends at a time of day. If that is further off than a count can last, the clock has gone back.
      if (retryAfterSeconds > allowance.duration + CLOCK_SKEW_SECONDS) return void (await limiter.delete(sha256(key)));
      throw new ParaafError("rate_limited", `${allowance.refusal} Try again in ${retryAfterSeconds} s.`, {
        retryAfterSeconds,
      });
    }
  }
  return { take, giveBack: async (key) => void (await limiter.reward(sha256(key))) };
}

export function createRateLimits(app: App): RateLimits {
  const points = app.config.rateLimit;
  const signIns = { duration: SIGN_IN_SECONDS, refusal: "Too many failed attempts to sign in." };
  return {
    requestsByKey: limit(app, {
      name: "key",
      points,
      duration: 1,
      refusal: `This key may make ${points} requests a second.`,
    }),
    requestsByLink: limit(app, {
      name: "link",
      points: 60,
      duration: 60,
      refusal: "The links to one call may make 60 requests a minute.",
    }),
    signInsByAccountAndAddress: limit(app, { ...signIns, name: "account", points: 10 }),
    signInsByAddress: limit(app, { ...signIns, name: "address", points: 100 }),
    passwordChangesByPerson: limit(app, {
      name: "password",
      points: 10,
      duration: SIGN_IN_SECONDS,
      refusal: "Too many attempts to change the password.",
    }),
  };
}
