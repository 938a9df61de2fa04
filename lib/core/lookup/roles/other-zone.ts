import { EVERY_LANGUAGE } from "@/lib/core/languages/vocabulary";
import { rememberByText } from "@/lib/core/remember";
import { instantsAt, offsetAt, zoneAfter } from "../calendar/zones";
import type { ConversationIndex } from "../index-conversation";
import type { SearchValue } from "../search-value";
import { findMentions } from "../spellings/find-mentions";
import { wholeDateTime } from "../spellings/instant";
import { wholeTime } from "../spellings/time";
import { fieldWords } from "../text/field-words";
import { wordsOf } from "../text/language-of";
import { quoteOf, textAfter } from "../text/passage";
import { warn } from "../warnings";
import type { RoleDoubt } from "./held";

const IN_UTC = /(?<!\b(?:not|never|than|e\.g\.,?|or)(?: in)? )\b(?:utc|gmt)\b(?! ?[-+]\d| offset| or\b)/;
const IN_ZONE = /\bin (?:the )?([A-Z][a-z]+\/[A-Z]\w+)/;

const isZone = rememberByText(500, (name) => {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone: name }));
  } catch {
    return false;
  }
});

/** The zone in which the tool reads a time: that of a field beside it, or else the one that its own words name. */
function zoneOfField(
  { name, about, field }: SearchValue,
  beside: readonly SearchValue[],
  index: ConversationIndex,
): string | null {
  const given = beside.find((other) => fieldWords.end("timeZone", other.name));
  // A user who names the zone themselves speaks of times in it.
  if (given) return isZone(given.text) && findMentions(given, index.user()).length === 0 ? given.text : null;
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

/** For such a time, the ways in which the user may have given it: converted, or as it is. */
export function inUsersZone(
  sought: SearchValue,
  beside: readonly SearchValue[],
  index: ConversationIndex,
): SearchValue[] {
  const read = readByTool(sought, beside, index);
  return read ? [{ ...sought, text: read.text }] : [];
}

/** Local 19:00 in a field that is in UTC, or beside `timeZone: "UTC"`. */
export const otherZone: RoleDoubt = ({ sought, mentions }, { drafted, index }) => {
  const read = mentions.length > 0 && sought.text === sought.value ? readByTool(sought, drafted, index) : null;
  // A whole timestamp that the user typed is theirs to answer for, and so is a time with its zone.
  const isMeantSo = mentions.some(
    (mention) =>
      (sought.text.length > 15 && quoteOf(mention) === sought.text) ||
      zoneAfter(textAfter(mention, 30), wordsOf(mention.passage)) !== null,
  );
  return read && !isMeantSo ? warn("other_zone", { zone: read.zone }) : null;
};
