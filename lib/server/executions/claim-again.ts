import { LRUCache } from "lru-cache";
import { CLOCK_SKEW_SECONDS } from "../clock-skew";
import type { ExecutionRow } from "../db/rows";

const REPEAT_MILLISECONDS = 30_000;

/** When this process gave each claim out, by a clock that cannot go back. */
const givenAt = new LRUCache<string, number>({ max: 50_000 });

export function noteClaim(id: string): void {
  givenAt.set(id, performance.now());
}

/** The winner may have lost the reply, and can have it again for a short while. */
export function isWinnerAgain(row: ExecutionRow, claimKeyHash: string | null): boolean {
  if (row.status !== "running" || claimKeyHash === null || row.claimKeyHash !== claimKeyHash) return false;
  const byWallClock = Date.now() - Date.parse(row.claimedAt ?? "");
  const here = givenAt.get(row.id);
  if (here !== undefined) return Math.max(performance.now() - here, byWallClock) <= REPEAT_MILLISECONDS;
  return byWallClock >= -CLOCK_SKEW_SECONDS * 1000 && byWallClock <= REPEAT_MILLISECONDS;
}
