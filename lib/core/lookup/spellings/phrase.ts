import type { Vocabulary } from "@/lib/core/languages/vocabulary";
import type { SearchValue } from "../search-value";
import { fieldWords } from "../text/field-words";
import { findPhrase } from "../text/find-phrase";
import { wordsOf } from "../text/language-of";
import { remembered } from "../text/lazy";
import { nearness } from "../text/nearness";
import { quoteOf, textAfter, textBefore, type Place } from "../text/passage";
import { endingIn, WORD_END } from "../text/patterns";
import type { TextIndex } from "../text/text-index";
import { hasSameLetters } from "./same-letters";
import type { Mention } from "./spelling";

const patternsOf = remembered(({ phrasing }: Vocabulary) => ({
  everyday: new RegExp(`^${phrasing.everyday}$`),
  answer: new RegExp(`^${phrasing.answers}$`),
  choice: new RegExp(`^${phrasing.choices}$`),
  meant: new RegExp(`${phrasing.meant}${WORD_END}`, "y"),
  placeStart: endingIn(`${phrasing.placeStarts} `),
}));

/** The word before a place, with its space, if it can start a longer place name. */
export function placeStartBefore(place: Place): string | undefined {
  return patternsOf(wordsOf(place.passage)).placeStart.exec(textBefore(place, 12))?.[0];
}

/** York is not New York. */
function isTailOfName({ text }: SearchValue, place: Place): boolean {
  const lead = placeStartBefore(place);
  return (
    lead !== undefined &&
    /^\p{Lu}\p{Ll}+ \p{Lu}/u.test(quoteOf({ ...place, start: place.start - lead.length })) &&
    !/\d/.test(text)
  );
}

/** Everyday words are values only where they are marked as such: "US", 'on', or beside the field's name. */
export function isMeantAsValue(sought: SearchValue, place: Place): boolean {
  const { everyday, answer, choice, meant } = patternsOf(wordsOf(place.passage));
  if (!everyday.test(sought.text.toLowerCase())) return !isTailOfName(sought, place);
  const quote = quoteOf(place);
  const word = quote.toLowerCase();
  const isCapitals =
    quote === quote.toUpperCase() && quote !== "I" && (quote.length > 1 || /[a-z:] $/.test(textBefore(place, 2)));
  if (typeof sought.value === "string" && (isCapitals || /(?:^|\W)["'`]$/.test(textBefore(place, 2)))) return true;
  if (place.passage.text.replace(/[.!]$/, "") === word && !answer.test(word)) return true;
  meant.lastIndex = place.start;
  if (meant.test(place.passage.text)) return true;
  return nearness(place, sought.stems) > 0 || (choice.test(word) && sought.members.length > 0);
}

/** The value as the user may have punctuated it: without its full stop, its commas or its #, or with an extension's dot. */
function variantsOf({ text, name, caseMatters }: SearchValue): string[] {
  if (caseMatters || !(/[ #]/.test(text) || fieldWords.end("kindOf", name))) return [text];
  const variants = [
    text,
    /\p{L} \p{L}+\.$/u.test(text.slice(-40)) ? text.slice(0, -1) : text,
    text.length < 100 ? text.replace(/(?<=\p{L}), (?=\p{L})/gu, " ") : text,
    text.length < 100 ? text.replace(/(?<=\p{L}), (?=\p{L})/gu, ",") : text,
    fieldWords.end("kindOf", name) && /^\w{2,5}$/.test(text) ? `.${text}` : text,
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
export function phrase(sought: SearchValue, texts: TextIndex): Mention[] {
  return variantsOf(sought).flatMap((text) =>
    findPhrase(texts, text)
      .filter(
        (place) =>
          hasSameLetters({ text, caseMatters: sought.caseMatters }, quoteOf(place)) && isMeantAsValue(sought, place),
      )
      .filter((place) => !(sought.caseMatters || text.includes("://")) || standsApart(place))
      .map((place) => (text === sought.text ? place : { ...place, readAs: sought.text })),
  );
}
