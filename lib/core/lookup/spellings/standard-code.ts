import type { Language } from "@/lib/core/languages/language";
import { DEFAULT_LANGUAGE } from "@/lib/core/languages/languages";
import type { SearchValue } from "../search-value";
import { fieldWords } from "../text/field-words";
import { findPhrase } from "../text/find-phrase";
import { languagesOf } from "../text/language-of";
import { remembered } from "../text/lazy";
import { phrase, placeStartBefore } from "./phrase";
import { toMention, type Spelling } from "./spelling";

const US_STATES = new Map(
  (
    "AL Alabama,AK Alaska,AZ Arizona,AR Arkansas,CA California,CO Colorado,CT Connecticut,DE Delaware,FL Florida," +
    "GA Georgia,HI Hawaii,ID Idaho,IL Illinois,IN Indiana,IA Iowa,KS Kansas,KY Kentucky,LA Louisiana,ME Maine," +
    "MD Maryland,MA Massachusetts,MI Michigan,MN Minnesota,MS Mississippi,MO Missouri,MT Montana,NE Nebraska," +
    "NV Nevada,NH New Hampshire,NJ New Jersey,NM New Mexico,NY New York,NC North Carolina,ND North Dakota,OH Ohio," +
    "OK Oklahoma,OR Oregon,PA Pennsylvania,RI Rhode Island,SC South Carolina,SD South Dakota,TN Tennessee,TX Texas," +
    "UT Utah,VT Vermont,VA Virginia,WA Washington,WV West Virginia,WI Wisconsin,WY Wyoming"
  )
    .split(",")
    .map((state) => [state.slice(0, 2), state.slice(3)]),
);

const displayNames = remembered((type: "region" | "language") =>
  remembered((language: Language) => new Intl.DisplayNames(language.code, { type, fallback: "none" })),
);

function nameOf(type: "region" | "language", code: string, language: Language): string[] {
  const name = displayNames(type)(language).of(type === "region" ? code.toUpperCase() : code);
  return name === undefined ? [] : [name];
}

function stateNames(code: string): string[] {
  const name = US_STATES.get(code.toUpperCase());
  return name === undefined ? [] : [name];
}

function spelledOut({ text, name }: SearchValue, language: Language): string[] {
  if (/^[a-z]{2}$/i.test(text)) {
    if (fieldWords.hold("language", name)) return nameOf("language", text, language);
    if (fieldWords.hold("country", name)) return nameOf("region", text, language);
    return fieldWords.hold("state", name) ? stateNames(text) : [];
  }
  const [, town, code] = /^([^,]{2,60}), ([A-Z]{2})$/.exec(text) ?? [];
  if (code === undefined) return [];
  return [...stateNames(code), ...nameOf("region", code, language)].flatMap((region) => [
    `${town}, ${region}`,
    `${town} ${region}`,
  ]);
}

/** The standard code of a language, a country or an American state, from its full name. Nothing is completed. */
export const standardCode: Spelling = (sought, texts) => {
  if (sought.caseMatters || spelledOut(sought, DEFAULT_LANGUAGE).length === 0) return null;
  const languages = new Set([DEFAULT_LANGUAGE, ...texts.passages.flatMap(languagesOf)]);
  const names = new Set([...languages].flatMap((language) => spelledOut(sought, language)));
  // West Virginia is not Virginia, nor New Mexico Mexico.
  const named = [...names].flatMap((name) => findPhrase(texts, name)).filter((place) => !placeStartBefore(place));
  return [...phrase(sought, texts), ...named.map((place) => toMention(place, sought.text))];
};
