import type { Sought } from "../sought";
import { findPhrase } from "../text/find-phrase";
import { nearness } from "../text/nearness";
import { quoteOf, textBefore, type Place } from "../text/passage";
import type { TextIndex } from "../text/text-index";
import { hasSameLetters } from "./same-letters";
import type { Mention } from "./spelling";

const SMALL_WORDS = new Set(
  (
    "a i s m t d am an and any are as at be by can do for he hi id if in is it me my no of off oh ok on or so the to up us we yes all true false none other " +
    "de den die dit en er het ik ja je met na nee nu om op te uit aan van ze"
  ).split(" "),
);

/** Everyday words are values only where they are marked as such: "US", 'on', or beside the field's name. */
export function isMeantAsValue(sought: Sought, place: Place): boolean {
  if (!SMALL_WORDS.has(sought.text.toLowerCase())) return true;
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
  if (isSwitch && /\b(?:turn|switch|power|set|zet|doe|schakel)(?: \S+){0,4} $/.test(textBefore(place, 60))) return true;
  return nearness(place, sought.stems) > 0 || (/^(?:all|any|none|other)$/i.test(quote) && sought.members.length > 0);
}

/** Prose that the model closed with a full stop is still the user's prose. */
function withoutFullStop(sought: Sought): Sought {
  return !sought.caseMatters && /\p{L} \p{L}+\.$/u.test(sought.text.slice(-40))
    ? { ...sought, text: sought.text.slice(0, -1) }
    : sought;
}

/** The value's own words, as whole tokens, in any case, spacing and Unicode form. */
export function phrase(whole: Sought, texts: TextIndex): Mention[] {
  const sought = withoutFullStop(whole);
  return findPhrase(texts, sought.text).filter(
    (place) => hasSameLetters(sought, quoteOf(place)) && isMeantAsValue(sought, place),
  );
}
