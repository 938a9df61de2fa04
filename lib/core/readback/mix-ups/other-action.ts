import type { Language } from "@/lib/core/languages/language";
import type { SearchValue } from "@/lib/core/lookup/search-value";
import { languagesOf } from "@/lib/core/lookup/text/language-of";
import { remembered } from "@/lib/core/lookup/text/lazy";
import type { Place } from "@/lib/core/lookup/text/passage";
import { wholeWords } from "@/lib/core/lookup/text/patterns";
import { matcher } from "@/lib/core/lookup/text/role-words";
import { rememberInJudgement } from "@/lib/core/remember";
import { actionsIn } from "@/lib/core/request/actions";
import type { CallTerms } from "@/lib/core/request/call-terms";
import { textOf } from "@/lib/core/request/clauses";
import type { Fit } from "@/lib/core/request/fit";
import { sentenceFit } from "@/lib/core/request/proposal-fit";
import { headingsOf, linesUnder } from "../lines";
import { namingOf } from "../named-rivals";
import { othersInField, type MixUp, type Proposed } from "./mix-up";
import { sideOf } from "./other-side";
import { isOneOfSubjects, isSubject } from "./subject";
import { wordsFor, wordsIn, type Reading } from "./words-for";

const isReport = matcher(({ alreadyDone }) => wholeWords(alreadyDone));

/** What is said to be done with an id: by the words of its sentence, or else by the lines above and under it. */
function fitAt(mention: Place, { stems, ids }: Omit<Reading, "language">, terms: CallTerms): Fit {
  const [language] = languagesOf(mention.passage) as [Language];
  const reading = { language, stems, ids };
  const own = wordsFor(mention, reading);
  const around = [...headingsOf(mention), ...linesUnder(mention)].map((line) =>
    wordsIn(textOf(line), reading).join(" "),
  );
  const fits = [own, ...around].map((words) => {
    const fit = sentenceFit(words, { language }, terms);
    return fit === "own" && isReport(mention.passage, words) ? "other" : fit;
  });
  const isForOther = fits[0] === "other" && !actionsIn(own, language).includes("look");
  return fits.includes("own") && !isForOther ? "own" : (fits.find((fit) => fit !== "none") ?? "none");
}

/** Every item of a list asks about the same places. */
const fitsIn = rememberInJudgement(({ call, terms, yes }: Proposed) =>
  remembered((name: string) => {
    const values = call.filter(({ sought }) => sought.name === name);
    const ids = [...values, ...(values[0]?.rivals ?? [])].flatMap(({ sought, mentions }) => [
      ...mentions,
      ...namingOf(sought, yes).mentions,
    ]);
    return remembered((place: Place) => fitAt(place, { stems: values[0]?.sought.stems ?? [], ids }, terms));
  }),
);

/** Of several things that a proposal names, the call acts on one that it lists, or has another action for. */
export const isForOtherAction: MixUp = (value, proposed) => {
  const { sought, mentions, rivals } = value;
  const others = [...rivals, ...othersInField(value, proposed.call)];
  if (others.length === 0 || mentions.length === 0) return false;
  if (!isSubject(value, proposed) && !isOneOfSubjects(value, proposed)) return false;
  const fitOf = fitsIn(proposed)(sought.name);
  const isProposed = (places: Place[]): boolean => places.some((place) => fitOf(place) === "own");
  const inYes = (other: SearchValue): Place[] => namingOf(other, proposed.yes).mentions;
  if (isProposed(inYes(sought))) return false;
  if (inYes(sought).length > 0 && others.some((other) => isProposed(inYes(other.sought)))) return true;
  if (isProposed(mentions)) return false;
  if (others.some((other) => isProposed(other.mentions))) return true;
  const isMeant = (place: Place): boolean => sideOf(place) === "new" || fitOf(place) === "near";
  return rivals.length > 0 && inYes(sought).length === 0 && !mentions.some(isMeant);
};
