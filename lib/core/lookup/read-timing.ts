import type { MessageLocation } from "@/lib/contract/slot";
import { isNegated } from "./doubt/negation";
import type { ConversationIndex } from "./index-conversation";
import { findQuoted } from "./text/find-phrase";
import { locationOf } from "./text/passage";

export interface Timing {
  /** "now", or an ISO instant. */
  value: string;
  location: MessageLocation;
  source: "instruction" | "user_answer";
}

const NOW = /\b(?:now|right away|immediately|asap|yes|proceed|go ahead|nu|meteen|direct|ja)\b/;
const DELAY = /\b(?:in|over) (\d{1,4}) (min|hour|uur|day|dag)/;
const UNIT_MS: Record<string, number> = { min: 60e3, hour: 3600e3, uur: 3600e3, day: 86400e3, dag: 86400e3 };

/** Null if the quote is not the user's words, is negated, or means neither now nor one instant. */
export function readTiming(index: ConversationIndex, quote: string): Timing | null {
  const [place] = findQuoted(index.user(), quote);
  if (!place || isNegated(place)) return null;
  const words = place.passage.text.slice(place.start, place.end);
  const location = locationOf(place);
  const source = index.sourceOf(location.message);
  const { now } = index.user().settingOf(place.passage);
  const [, count, unit] = DELAY.exec(words) ?? [];
  if (unit === undefined) return NOW.test(words) ? { value: "now", location, source } : null;
  if (now === null) return null;
  return { value: new Date(now + Number(count) * (UNIT_MS[unit] ?? 0)).toISOString(), location, source };
}
