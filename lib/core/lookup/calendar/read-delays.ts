import type { Vocabulary } from "@/lib/core/languages/vocabulary";
import { readDurations } from "../numbers/read-durations";
import { remembered } from "../text/lazy";
import { endingIn, startingWith } from "../text/patterns";
import type { Reading, Setting } from "../text/reader";

const patternsOf = remembered(({ dates }: Vocabulary) => ({
  before: endingIn(`(?:${dates.ahead}|${dates.afterDelay}) `),
  after: startingWith(dates.fromNow),
}));

/** Moments that are counted from now: "in 3 hours", "over een half uur". The key is the delay in milliseconds. */
export function readDelays(text: string, setting: Setting): Reading[] {
  const { before, after } = patternsOf(setting.words);
  return readDurations(text, setting).flatMap(({ reach: { start, end }, milliseconds }) => {
    const lead = before.exec(text.slice(Math.max(0, start - 16), start))?.[0].length ?? 0;
    const tail = after.exec(text.slice(end, end + 16))?.[0].length ?? 0;
    if (milliseconds === null || lead + tail === 0) return [];
    return [{ start: start - lead, end: end + tail, key: String(milliseconds) }];
  });
}
