import type { Language } from "@/lib/core/languages/language";
import { DEFAULT_LANGUAGE, LANGUAGES } from "@/lib/core/languages/languages";
import { SERIES } from "@/lib/core/languages/topics/series";
import { loosen, typingsOf } from "@/lib/core/languages/vocabulary";
import { rememberByText, rememberInJudgement } from "@/lib/core/remember";
import { addTo, remembered } from "./lazy";
import type { Passage, Place } from "./passage";
import { anyOf, either, wholeWords, WORD_END } from "./patterns";
import { matchesOf, spanOf } from "./reader";
import { patternFor } from "./role-words";

type Series = (typeof SERIES)[number];

/** Git's own custom, in any language. */
const TOPIC_BRANCH = "(?:feature|feat|fix|bugfix|hotfix|release|chore)/[\\w./-]*\\w";
const IS_TOPIC_BRANCH = new RegExp(`^${TOPIC_BRANCH}$`);

const membersOf = (series: Series, languages: readonly Language[]): string[] =>
  languages.flatMap((language) => language.series[series]).flatMap((line) => line.split("|"));

const BY_WORD = new Map<string, Series[]>();
for (const series of SERIES) {
  for (const word of new Set(membersOf(series, LANGUAGES).flatMap(typingsOf))) addTo(BY_WORD, word, series);
}

/** The series that a value is a member of. */
export function seriesOf(value: string): readonly Series[] {
  const word = value.toLowerCase();
  return BY_WORD.get(word) ?? (IS_TOPIC_BRANCH.test(word) ? ["branch"] : []);
}

const nameOf = remembered((series: Series) =>
  wholeWords(loosen(either(...LANGUAGES.map(({ seriesNames }) => seriesNames[series] ?? [])))),
);

/** The series that a field takes a word of, by its name in lower case. */
export const seriesNamedBy = rememberByText(2_000, (name) => SERIES.filter((series) => nameOf(series).test(name)), 200);

const patternOf = remembered((series: Series) =>
  patternFor((_, { languages }) => {
    const words = loosen(anyOf(new Set(membersOf(series, [DEFAULT_LANGUAGE, ...languages]))));
    const ending = anyOf(["", ...languages.flatMap(({ roles }) => roles.endings)]);
    const members = series === "branch" ? `(?:${TOPIC_BRANCH}|${words})` : `${words}${ending}`;
    return new RegExp(`(?<![^\\s"'(])${members}${WORD_END}(?![/@.-]\\w)`, "g");
  }),
);

const membersBy = rememberInJudgement((passage: Passage) =>
  remembered((series: Series): Place[] =>
    matchesOf(patternOf(series)(passage), passage.text).map((match) => ({ passage, ...spanOf(match) })),
  ),
);

/** Where a text has the members of a value's series. */
export function fellowsIn(passage: Passage, value: string): Place[] {
  return seriesOf(value).flatMap(membersBy(passage));
}
