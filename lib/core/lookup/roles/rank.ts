// How plainly the words around a value point to it.
import { DEFAULT_LANGUAGE } from "@/lib/core/languages/languages";
import { isGrave, type Doing } from "@/lib/core/request/actions";
import { textOf } from "@/lib/core/request/clauses";
import { fitOf } from "@/lib/core/request/fit";
import { lexiconOf } from "@/lib/core/request/lexicon";
import { isId } from "../results/most-telling";
import { SENTENCE_REACH } from "../text/clauses";
import { fieldWords } from "../text/field-words";
import { languagesOf } from "../text/language-of";
import { nearness } from "../text/nearness";
import { partOf } from "../text/parts";
import { textAfter, textBefore, type Place } from "../text/passage";
import { endingIn } from "../text/patterns";
import { drops, isSettled, matcher } from "../text/role-words";
import { isWord, type Said } from "./rivals-at";

export const IN_REQUEST = 4;
const AIMED_AT = 3;
const LABELLED = 1;
export const ASIDE = -4;
const SETTLED = -5;

const isAfterJoint = matcher(({ swapJoints, determiners }, { grammar }) =>
  endingIn(`(?:${swapJoints}|${grammar.to})(?: ${determiners})? \\W?`),
);
export const isAfterTo = matcher(({ determiners }, { grammar }) => endingIn(`${grammar.to}(?: ${determiners})? \\W?`));
export const isAfterFrom = matcher(({ determiners, leaving }, { grammar }) =>
  endingIn(`(?:${grammar.from}|${leaving})(?: ${determiners})? \\W?`),
);
export const isDependent = matcher(({ dependent }) => endingIn(`${dependent} `));

/** Whether a place follows the short word that a field's name ends in: "by region", for `group_by`. */
export function followsLastWordOf(name: string, place: Place): boolean {
  return / \p{L}{2}$/u.test(name) && textBefore(place, 4) === `${name.slice(-3)} `;
}

export function isRecipient({ value: { sought } }: Said): boolean {
  return (
    fieldWords.hold("destination", sought.name) ||
    fieldWords.end("someone", sought.name) ||
    fieldWords.end("somewhere", sought.name)
  );
}

/** The field takes what a thing is to become, and not which thing it is. */
export function isNewValue(said: Said, doing: Doing): boolean {
  const { sought } = said.value;
  const isWhich = isId(sought) && !said.mention.scale && !fieldWords.hold("replacement", sought.name);
  return doing.actions.includes("change") && !isWhich;
}

/** It follows the preposition that leads to a new value or a recipient. */
export function isAimedAt(place: Place, said: Said, doing: Doing): boolean {
  const before = textBefore(place, 24);
  if (isNewValue(said, doing) && !isWord(said) && isInRequest(place, doing)) return isAfterJoint(place.passage, before);
  return (isRecipient(said) || isNewValue(said, doing)) && isAfterTo(place.passage, before);
}

/** Whether the verb that asks for the call governs a place. It comes first, except where it may come last. */
export function isInRequest(place: Place, doing: Doing): boolean {
  const [part, [language = DEFAULT_LANGUAGE]] = [partOf(place), languagesOf(place.passage)];
  const near = {
    ...part,
    start: Math.max(part.start, place.start - SENTENCE_REACH),
    end: Math.min(part.end, place.end + SENTENCE_REACH),
  };
  const words = textOf(language.request.verbLast ? near : { ...near, end: Math.max(near.start, place.start) }).trim();
  if (words === "" || isSettled(part.passage, textOf(near))) return false;
  if (doing.actions.includes("remove") && drops(part.passage, words)) return true;
  // "Ann paid for" reports, and "order 12" before a change is no verb.
  const hasVerb = lexiconOf(language).anyVerb.test(words) || words.includes(doing.stems[0] ?? " ");
  const fit = hasVerb ? fitOf(words, language, doing) : "none";
  return fit === "own" || (fit === "near" && !doing.actions.includes("change"));
}

export function isPossessive(place: Place): boolean {
  return /'s\b/.test(`${textOf(place)}${textAfter(place, 2)}`);
}

export function rankOf(place: Place, said: Said, doing: Doing): number {
  const { passage } = place;
  if (isSettled(passage, textOf(partOf(place))) && (isGrave(doing) || isWord(said))) return SETTLED;
  const isAimed = isAimedAt(place, said, doing);
  const mayDepend = !isAimed && (isWord(said) || isNewValue(said, doing));
  const isAside = mayDepend && (isDependent(passage, textBefore(place, 24)) || isPossessive(place));
  const isLabelled = nearness(place, said.value.sought.stems) > 0;
  return (
    (isInRequest(place, doing) ? IN_REQUEST : 0) +
    (isAimed ? AIMED_AT : 0) +
    (isLabelled ? LABELLED : 0) +
    (isAside ? ASIDE : 0)
  );
}
