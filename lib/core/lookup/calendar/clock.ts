import type { Vocabulary } from "@/lib/core/languages/vocabulary";
import { unitAfter } from "../numbers/units";
import { spanOf, type Reading } from "../text/reader";
import { dayPartAround, hourIn } from "./day-parts";
import { twoDigits } from "./days";
import { zoneAfter } from "./zones";

/** Its key is HH:MM on the 24-hour clock, with :SS where the seconds are not zero. */
export interface TimeReading extends Reading {
  /** The zone that is named with it; null for one that is not known here. */
  zone?: string | null;
  /** Only a preposition makes it a time, as in "at 7". */
  maybeNumber?: boolean;
}

interface Clock {
  hour: number;
  /** Minutes after that hour, or before it if negative. */
  minutes?: number;
  seconds?: number;
  /** With no part of the day, an hour from this one on is taken as it stands. An earlier one reads two ways. */
  plainFrom?: number;
  /** It is written on the 24-hour clock. */
  exact?: boolean;
  /** It is no time unless a part of the day stands near it. */
  needsPart?: boolean;
  maybeNumber?: boolean;
}

export function keyOf(hour: number, { minutes = 0, seconds = 0 }: Clock): string {
  const total = (hour * 60 + minutes + 1440) % 1440;
  return `${twoDigits(Math.floor(total / 60))}:${twoDigits(total % 60)}${seconds > 0 ? `:${twoDigits(seconds)}` : ""}`;
}

/** The readings of a matched time, by the part of the day and the zone that stand around it. */
export function onClock(match: RegExpExecArray, words: Vocabulary, clock: Clock): TimeReading[] {
  const { hour, minutes = 0, seconds = 0, plainFrom = 9 } = clock;
  const span = spanOf(match);
  const { part, length } = dayPartAround(match.input, span, hour, words);
  if (hour > 24 || minutes > 59 || seconds > 59 || (clock.needsPart && !part)) return [];
  if (length === 0 && unitAfter(match.input.slice(span.end, span.end + 30), words)?.unit.dimension === "money")
    return [];
  const named = zoneAfter(match.input.slice(span.end + length, span.end + length + 40), words);
  const end = span.end + length + (named?.length ?? 0);
  const maybeNumber = clock.maybeNumber && !/[ap]\.?m\b/.test(match.input.slice(span.end, end));
  const reading = (key: string, otherwise?: string): TimeReading => ({
    start: span.start,
    end,
    zone: named?.zone,
    maybeNumber,
    key,
    otherwise,
  });
  if (hour > 12 || hour === 0 || (clock.exact && length === 0)) return [reading(keyOf(hour, clock))];
  // "Quarter to twelve in the morning" is in the eleventh hour.
  if (part) return [reading(keyOf(hour === 12 && minutes < 0 ? hourIn(part, 11) + 1 : hourIn(part, hour), clock))];
  const [plain, other] = [keyOf(hour, clock), keyOf(hour + 12, clock)];
  return [reading(plain, hour >= plainFrom ? undefined : other), reading(other, plain)];
}
