import { readNumbers } from "../numbers/read-numbers";
import { spellingsOfUnit, unitAfter } from "../numbers/units";
import { fieldWords } from "../text/field-words";
import { findPhrase } from "../text/find-phrase";
import { wordsOf } from "../text/language-of";
import type { Reading, Setting } from "../text/reader";
import { phrase } from "./phrase";
import { toMention, type Spelling } from "./spelling";

/** The unit of each number, which need not be a token of its own: the "cm" of "6cm". */
function readUnits(text: string, setting: Setting): Reading[] {
  return readNumbers(text, setting)
    .filter(({ end, reach }) => reach.end > end)
    .map(({ end, reach }) => {
      const key = text.slice(end, reach.end).replace(/^.*[ -]/, "");
      return { start: reach.end - key.length, end: reach.end, key };
    });
}

/** In a field for a unit: its symbol or its name, singular or plural. */
export const unit: Spelling = (sought, texts) => {
  const spellings = fieldWords.hold("unit", sought.name) ? spellingsOfUnit(sought.text.toLowerCase()) : [];
  if (spellings.length === 0) return null;
  const places = spellings.flatMap((spelling) => [
    ...(texts.read(readUnits).get(spelling) ?? []),
    ...(spelling.length > 3 ? findPhrase(texts, spelling) : []).filter(({ passage }) =>
      unitAfter(spelling, wordsOf(passage)),
    ),
  ]);
  return [...phrase(sought, texts), ...places.map((place) => toMention(place, sought.text))];
};
