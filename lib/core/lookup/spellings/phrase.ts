import type { Sought } from "../sought";
import { findPhrase } from "../text/find-phrase";
import { nearness } from "../text/nearness";
import { quoteOf, textAfter, textBefore, type Place } from "../text/passage";
import type { TextIndex } from "../text/text-index";
import { hasSameLetters } from "./same-letters";
import type { Mention } from "./spelling";

const SMALL_WORDS = new Set(
  (
    "a i s m t d am an and any are as at be by can do for he hi id if in is it me my no of off oh ok on or so the to up us we yes all true false none other first " +
    "de den die dit en er het ik ja je met na nee nu om op te uit aan van ze"
  ).split(" "),
);

const SWITCHED = /\b(?:turn|switch|power|set|zet|doe|schakel)(?: (?!(?:on|off|aan|uit) )\S+){0,4} $/;

/** York is not New York. */
function isTailOfName({ text }: Sought, place: Place): boolean {
  const lead = /\b(?:new|north|south|east|west|san|los|las|den) $/.exec(textBefore(place, 7))?.[0];
  return (
    lead !== undefined &&
    /^\p{Lu}\p{Ll}+ \p{Lu}/u.test(quoteOf({ ...place, start: place.start - lead.length })) &&
    !/\d/.test(text)
  );
}

/** Everyday words are values only where they are marked as such: "US", 'on', or beside the field's name. */
export function isMeantAsValue(sought: Sought, place: Place): boolean {
  if (!SMALL_WORDS.has(sought.text.toLowerCase())) return !isTailOfName(sought, place);
  const quote = quoteOf(place);
  const isCapitals =
    quote === quote.toUpperCase() && quote !== "I" && (quote.length > 1 || /[a-z:] $/.test(textBefore(place, 2)));
  if (typeof sought.value === "string" && (isCapitals || /(?:^|\W)["'`]$/.test(textBefore(place, 2)))) return true;
  if (
    place.passage.text.replace(/[.!]$/, "") === quote.toLowerCase() &&
    !/^(?:yes|no|ja|nee|ok|true|false)$/i.test(quote)
  )
    return true;
  const isSwitch = /^(?:on|off|aan|uit)$/.test(sought.text.toLowerCase());
  if (isSwitch && SWITCHED.test(textBefore(place, 60))) return true;
  if (sought.text.toLowerCase() === "first" && /^[ -]class/.test(textAfter(place, 6))) return true;
  return nearness(place, sought.stems) > 0 || (/^(?:all|any|none|other)$/i.test(quote) && sought.members.length > 0);
}

/** The value as the user may have punctuated it: without its full stop, its commas or its #, or with an extension's dot. */
function variantsOf({ text, name, caseMatters }: Sought): string[] {
  if (caseMatters) return [text];
  const variants = [
    text,
    /\p{L} \p{L}+\.$/u.test(text.slice(-40)) ? text.slice(0, -1) : text,
    text.length < 100 ? text.replace(/(?<=\p{L}), (?=\p{L})/gu, " ") : text,
    text.length < 100 ? text.replace(/(?<=\p{L}), (?=\p{L})/gu, ",") : text,
    /\b(?:extension|type|format)$/.test(name) && /^\w{2,5}$/.test(text) ? `.${text}` : text,
    /^#[\w-]{4,}$/.test(text) ? text.slice(1) : text,
  ];
  return [...new Set(variants)];
}

/** Any sign may be part of a path, an address or a secret, so only a space or plain punctuation ends one. */
function standsApart(place: Place): boolean {
  // Between quotation marks a space is part of it too.
  if (/(?:^|\s)["'`]$/.test(textBefore(place, 2)) && textAfter(place, 1) === " ") return false;
  return (
    !/[!#$%^&*?~|{}]$/.test(textBefore(place, 2).replace("**", " ")) &&
    /^(?:["'`]|(?:\*\*)?[.,;:!?)\]>]*(?:[^!-~]|["'`]|$))/.test(textAfter(place, 8))
  );
}

/** The value's own words, as whole tokens, in any case, spacing and Unicode form. */
export function phrase(sought: Sought, texts: TextIndex): Mention[] {
  return variantsOf(sought).flatMap((text) =>
    findPhrase(texts, text)
      .filter((place) => hasSameLetters({ ...sought, text }, quoteOf(place)) && isMeantAsValue(sought, place))
      .filter((place) => !(sought.caseMatters || text.includes("://")) || standsApart(place))
      .map((place) => (text === sought.text ? place : { ...place, readAs: sought.text })),
  );
}
