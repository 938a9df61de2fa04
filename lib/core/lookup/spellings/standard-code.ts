import type { Sought } from "../sought";
import { findPhrase } from "../text/find-phrase";
import { lazy } from "../text/lazy";
import { textBefore } from "../text/passage";
import { phrase } from "./phrase";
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

function namesOf(type: "region" | "language"): (code: string) => string[] {
  const lists = lazy(() => ["en", "nl"].map((locale) => new Intl.DisplayNames(locale, { type, fallback: "none" })));
  return (code) => lists().flatMap((list) => list.of(type === "region" ? code.toUpperCase() : code) ?? []);
}

const countryNames = namesOf("region");
const languageNames = namesOf("language");

function stateNames(code: string): string[] {
  const name = US_STATES.get(code.toUpperCase());
  return name === undefined ? [] : [name];
}

function spelledOut({ text, name }: Sought): string[] {
  if (/^[a-z]{2}$/i.test(text)) {
    if (/\b(?:language|lang|taal)\b/.test(name)) return languageNames(text);
    if (/\b(?:country|land)\b/.test(name)) return countryNames(text);
    return /\bstate\b/.test(name) ? stateNames(text) : [];
  }
  const [, town, code] = /^([^,]{2,60}), ([A-Z]{2})$/.exec(text) ?? [];
  if (code === undefined) return [];
  return [...stateNames(code), ...countryNames(code)].flatMap((region) => [`${town}, ${region}`, `${town} ${region}`]);
}

/** The standard code of a language, a country or an American state, from its full name. Nothing is completed. */
export const standardCode: Spelling = (sought, texts) => {
  const names = sought.caseMatters ? [] : spelledOut(sought);
  if (names.length === 0) return null;
  const named = names
    .flatMap((name) => findPhrase(texts, name))
    // West Virginia is not Virginia, nor New Mexico Mexico.
    .filter((place) => !/\b(?:new|north|northern|south|west|equatorial) $/.test(textBefore(place, 12)));
  return [...phrase(sought, texts), ...named.map((place) => toMention(place, sought.text))];
};
