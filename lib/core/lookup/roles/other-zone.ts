import { EVERY_LANGUAGE } from "@/lib/core/languages/vocabulary";
import { rememberByText, rememberInJudgement } from "@/lib/core/remember";
import { textOf } from "@/lib/core/request/clauses";
import type { TimeReading } from "../calendar/clock";
import { readTimes } from "../calendar/read-times";
import { instantsAt, offsetAt, zoneAfter } from "../calendar/zones";
import { zonesNamed } from "../calendar/zones-named";
import { rangeEndAt } from "../doubt/ranges";
import { isCorrectedSince } from "../doubt/taken-back";
import type { ConversationIndex } from "../index-conversation";
import type { SearchValue } from "../search-value";
import { wholeDateTime } from "../spellings/instant";
import { wholeTime } from "../spellings/time";
import { sentence } from "../text/clauses";
import { fieldWords } from "../text/field-words";
import { findPhrase } from "../text/find-phrase";
import { wordsOf } from "../text/language-of";
import { lazy, remembered } from "../text/lazy";
import { quoteOf, textAfter, type Place } from "../text/passage";
import type { TextIndex } from "../text/text-index";
import { warn } from "../warnings";
import type { Around, Held, RoleDoubt } from "./held";
import { isInside } from "./rivals-at";

const IN_UTC = /(?<!\b(?:not|never|than|e\.g\.,?|or)(?: in)? )\b(?:utc|gmt)\b(?! ?[-+]\d| offset| or\b)/;
const IN_ZONE = /\bin (?:the )?([A-Z][a-z]+\/[A-Z]\w+)/;

const isZone = rememberByText(500, (name) => {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone: name }));
  } catch {
    return false;
  }
});

function zoneBeside(beside: readonly SearchValue[]): SearchValue | undefined {
  return beside.find(({ name }) => fieldWords.end("timeZone", name));
}

/** The zone in which the tool reads a time: that of a field beside it, or else the one that its own words name. */
function zoneOfField(
  { name, about, field }: SearchValue,
  beside: readonly SearchValue[],
  index: ConversationIndex,
): string | null {
  const given = zoneBeside(beside);
  // A user who names the zone themselves speaks of times in it.
  if (given) return isZone(given.text) && findPhrase(index.user(), given.text).length === 0 ? given.text : null;
  if (IN_UTC.test(`${name} ${about}`) && !fieldWords.hold("localTime", about)) return "UTC";
  const named = IN_ZONE.exec(field?.description.slice(0, 600) ?? "")?.[1];
  if (named !== undefined) return isZone(named) ? named : null;
  return zoneAfter(/\bin( .*)/.exec(about)?.[1] ?? "", EVERY_LANGUAGE)?.zone ?? null;
}

/** For a time with no offset that the tool reads in another zone than the user's: that zone, and the moment it means. */
function readByTool(
  sought: SearchValue,
  beside: readonly SearchValue[],
  index: ConversationIndex,
): { zone: string; text: string } | null {
  const written = typeof sought.value === "string" ? sought.value : "";
  const [time, last] = [wholeTime(written), /\d:\d\d/.test(written) && index.user().passages.at(-1)];
  if (!last) return null;
  const { timeZone, now } = index.user().settingOf(last);
  const date = beside.find(({ text }) => /^\d{4}-\d\d-\d\d$/.test(text))?.text;
  const day = date ?? (now === null ? "" : new Date(now).toISOString().slice(0, 10));
  const moment = wholeDateTime(time === null ? written : `${day}T${time}`);
  const zone = timeZone !== null && moment?.offset === null ? zoneOfField(sought, beside, index) : null;
  const [instant] = zone === null || !moment ? [] : instantsAt(moment.wallTime, zone);
  if (zone === null || instant === undefined) return null;
  const local = instant + offsetAt(instant, timeZone);
  if (local === moment?.wallTime) return null;
  return { zone, text: time === null ? new Date(instant).toISOString() : new Date(local).toISOString().slice(11, 16) };
}

/** One in winter and one in summer. */
const SEASONS = [Date.UTC(2026, 0), Date.UTC(2026, 6)];

function keepSameTime(a: string, b: string): boolean {
  return SEASONS.every((instant) => offsetAt(instant, a) === offsetAt(instant, b));
}

const timesInZone = rememberInJudgement((texts: TextIndex) =>
  remembered((zone: string): (TimeReading & Place)[] =>
    [...texts.read(readTimes).values()].flat().filter((time) => time.zone && keepSameTime(time.zone, zone)),
  ),
);

/** The times that the user gave in the very zone that the call has beside this one. */
function timesInZoneOfCall(
  sought: SearchValue,
  beside: readonly SearchValue[],
  index: ConversationIndex,
): (TimeReading & Place)[] {
  const zone = zoneBeside(beside)?.text;
  return zone === undefined || wholeTime(sought.text) === null || !isZone(zone) ? [] : timesInZone(index.user())(zone);
}

/** For such a time, the ways in which the user may have given it: converted, or as it is. */
export function inUsersZone(
  sought: SearchValue,
  beside: readonly SearchValue[],
  index: ConversationIndex,
): SearchValue[] {
  const inZone = timesInZoneOfCall(sought, beside, index).find(({ key }) => key === wholeTime(sought.text));
  if (inZone?.zone) return [{ ...sought, zone: inZone.zone }];
  const read = readByTool(sought, beside, index);
  return read ? [{ ...sought, text: read.text }] : [];
}

/** "15:00 UTC, which is 16:00 for us", and the draft has 16:00 in UTC. */
function zoneOfRival({ sought, mentions }: Held, { drafted, index, usedAt }: Around): string | undefined {
  const texts = index.user();
  if (sought.zone !== undefined || mentions.length === 0 || mentions.some((it) => rangeEndAt(it, texts)))
    return undefined;
  const sentences = lazy(() => mentions.map(sentence.around));
  const isBeside = (time: Place): boolean => sentences().every((words) => isInside(time, words));
  const hasRival = timesInZoneOfCall(sought, drafted, index).some(
    (time) => isBeside(time) && !usedAt(time).some((other) => other.mentions[0]?.scale),
  );
  return hasRival ? zoneBeside(drafted)?.text : undefined;
}

/** "18:30 UK time", and the draft has 18:30 beside another zone. */
function zoneAgainstWords({ sought, mentions }: Held, { drafted, index }: Around): string | undefined {
  const zone = mentions[0]?.scale && sought.text === sought.value ? zoneBeside(drafted)?.text : undefined;
  if (zone === undefined || wholeDateTime(sought.text)?.offset !== null || !isZone(zone)) return undefined;
  const times = index.user().read(readTimes).get(sought.text.slice(11, 16)) ?? [];
  return times.length > 0 && times.every((time) => time.zone && !keepSameTime(time.zone, zone)) ? zone : undefined;
}

/** "Kenji lands at 16:00 Tokyo time" gives the zone of that time, and of no other. */
function isOfOtherTime({ sought, mentions }: Held, { beside, index }: Around): boolean {
  const [newest] = mentions;
  const isByCity = sought.text.includes("/") && mentions.every((it) => !textOf(it).includes("/"));
  if (!newest || !isByCity || !fieldWords.end("timeZone", sought.name)) return false;
  if (index.user().settingOf(newest.passage).timeZone === sought.text) return false;
  if (isCorrectedSince(newest, index.user())) return true;
  const isWithZone = (time: Place): boolean => mentions.some((zone) => isInside(zone, time));
  return !beside.some((other) => other.mentions[0]?.scale && other.mentions.every(isWithZone));
}

/** "At 10:00 Dutch time. Last year it was in UTC by mistake", and the draft has UTC. */
function isZoneInPassing({ sought, mentions }: Held, { beside, index }: Around): boolean {
  if (mentions.length === 0 || !fieldWords.end("timeZone", sought.name) || !isZone(sought.text)) return false;
  const times = beside.flatMap((other) => (other.mentions[0]?.scale === "time" ? other.mentions : []));
  const isIn = (time: Place): boolean => mentions.some((mention) => isInside(mention, sentence.around(time)));
  return times.length > 0 && !times.some(isIn) && zonesNamed(index.user()).length > 1;
}

/** Local 19:00 in a field that is in UTC, or beside `timeZone: "UTC"`. */
export const otherZone: RoleDoubt = (value, around) => {
  const [{ sought, mentions }, { drafted, index }] = [value, around];
  if (isOfOtherTime(value, around) || isZoneInPassing(value, around)) return warn("other_role");
  const zone = zoneOfRival(value, around) ?? zoneAgainstWords(value, around);
  if (zone !== undefined) return warn("other_zone", { zone });
  const read = mentions.length > 0 && sought.text === sought.value ? readByTool(sought, drafted, index) : null;
  // A whole timestamp that the user typed is theirs to answer for, and so is a time with its zone.
  const isMeantSo = mentions.some(
    (mention) =>
      (sought.text.length > 15 && quoteOf(mention) === sought.text) ||
      zoneAfter(textAfter(mention, 30), wordsOf(mention.passage)) !== null,
  );
  return read && !isMeantSo && sought.zone === undefined ? warn("other_zone", { zone: read.zone }) : null;
};
