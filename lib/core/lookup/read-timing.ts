import type { MessageLocation } from "@/lib/contract/slot";
import { limitAt } from "./doubt/bounds";
import { readCorrections } from "./doubt/corrections";
import type { ConversationIndex } from "./index-conversation";
import { sentence } from "./text/clauses";
import { findQuoted } from "./text/find-phrase";
import { locationOf, newestFirst, overlaps, type Place } from "./text/passage";
import type { TextIndex } from "./text/text-index";
import { isHeldBack } from "./timing/held-back";
import { readLater } from "./timing/later";
import { meaningOfNow } from "./timing/now";

export interface Timing {
  /** "now", or an ISO instant. */
  value: string;
  location: MessageLocation;
  source: "instruction" | "user_answer";
}

/** A time after these words belongs to the thing that is asked for: "book it now for Friday". */
const OF_THE_THING =
  /\b(?:for|of|from|to|until|departing|leaving|returning|arriving|dated|due|voor|van|naar|tot)(?: on| at| the| op| de)? $|\b(?:flight|train|meeting|appointment|table|booking|reservation|vlucht|afspraak) (?:on |at |op |om )?$/;
const UNREAD_TIME = /\b(?:tomorrow|tonight|next (?:week|month|year)|morgen|vanavond|volgende (?:week|maand))\b/;

/** The quote is read in its whole sentence, so that it cannot be cut to mean something else. */
function timingAt(place: Place, texts: TextIndex): string | null {
  const setting = texts.settingOf(place.passage);
  const before = sentence.before(place);
  const offset = place.start - before.length;
  const text = place.passage.text.slice(offset, place.end) + sentence.after(place);
  const quote = { start: before.length, end: place.end - offset };
  const now = meaningOfNow(place);
  const times = readLater(text, setting).filter(
    ({ start }) => now === null || !OF_THE_THING.test(text.slice(0, start)),
  );
  const quoted = times.filter((time) => overlaps(time, quote));

  const [time] = quoted;
  if (!time) {
    const isPutOff = times.length > 0 || UNREAD_TIME.test(text.replace(/\b(?:for|voor|van|of) \w+/g, ""));
    return now === "now" || (now === "go-ahead" && !isPutOff) ? "now" : null;
  }
  // Where an hour is taken as it stands, its other reading is there too, without an instant.
  const { instant } = time;
  const isOne =
    quoted.every(({ start }) => start === time.start) && !/^ ?(?:or|of|to|tot|and|en|-) ?\d/.test(text.slice(time.end));
  const isDeadline =
    limitAt({ passage: place.passage, start: offset + time.start, end: offset + time.end, scale: "time" }) === "upper";
  if (instant === null || !isOne || isDeadline || instant < (setting.now ?? -Infinity) || instant > 253e12) return null;
  return new Date(instant).toISOString();
}

/** "Now. No, sorry, tomorrow at 9." */
function isCorrected(place: Place, texts: TextIndex): boolean {
  return (texts.read(readCorrections).get("") ?? []).some((correction) => {
    if (newestFirst(correction, { ...place, start: place.end - 1 }) >= 0) return false;
    const text = correction.passage.text.slice(correction.scope.start, correction.scope.end);
    const isOwn = ({ start }: { start: number }): boolean => !OF_THE_THING.test(text.slice(0, start));
    return (
      readLater(text, texts.settingOf(correction.passage)).some(isOwn) ||
      (meaningOfNow({ passage: correction.passage, ...correction.scope }) === "now" && meaningOfNow(place) === null)
    );
  });
}

/** Null if the quote is not the user's words, is negated or conditional, or means neither now nor one instant. */
export function readTiming(index: ConversationIndex, quote: string): Timing | null {
  const texts = index.user();
  const [place] = findQuoted(texts, quote);
  if (!place || isHeldBack(place, index) || isCorrected(place, texts)) return null;
  const value = timingAt(place, texts);
  const location = locationOf(place);
  return value === null ? null : { value, location, source: index.sourceOf(location.message) };
}
