import { hasRecords } from "@/lib/core/lookup/records/record-of";
import type { SearchValue } from "@/lib/core/lookup/search-value";
import { sentence } from "@/lib/core/lookup/text/clauses";
import { languagesOf } from "@/lib/core/lookup/text/language-of";
import { stem } from "@/lib/core/lookup/text/names";
import type { Place } from "@/lib/core/lookup/text/passage";
import type { Language } from "@/lib/core/languages/language";
import { actionsIn } from "@/lib/core/request/actions";
import type { CallTerms } from "@/lib/core/request/call-terms";
import { textOf } from "@/lib/core/request/clauses";
import type { Fit } from "@/lib/core/request/fit";
import { sentenceFit } from "@/lib/core/request/proposal-fit";
import { headingsOf, linesUnder } from "../lines";
import { namingOf } from "../named-rivals";
import type { MixUp, Proposed, ReadBack } from "./mix-up";
import { sideOf } from "./other-side";

/** The id of the thing that the tool acts on: that of its name, as in `cancel_order`, or else the call's only id. */
export function isSubject({ pointer, sought }: ReadBack, { call, terms }: Proposed): boolean {
  if (!hasRecords(sought) || pointer.lastIndexOf("/") > 0) return false;
  return (
    sought.stems.some((word) => terms.stems.includes(word)) ||
    call.filter((value) => hasRecords(value.sought)).length === 1
  );
}

/** What is said to be done with an id: by the words that lead up to it, or else by the lines above and under it. */
function fitAt(mention: Place, { stems }: SearchValue, terms: CallTerms): Fit {
  const [language] = languagesOf(mention.passage) as [Language];
  // In "7731: cancelled", what follows is a state.
  const own = language.request.verbLast ? textOf(sentence.around(mention)) : sentence.before(mention);
  const fits = [own, ...[...headingsOf(mention), ...linesUnder(mention)].map(textOf)].map((words) => {
    // "Order" is a verb too.
    const rest = (words.match(/[\p{L}']+/gu) ?? []).filter((word) => !stems.includes(stem(word)));
    return sentenceFit(rest.join(" "), { language }, terms);
  });
  const isForOther = fits[0] === "other" && !actionsIn(own, language).includes("look");
  return fits.includes("own") && !isForOther ? "own" : (fits.find((fit) => fit !== "none") ?? "none");
}

/** Of several things that a proposal names, the call acts on one that it lists, or has another action for. */
export const isForOtherAction: MixUp = (value, proposed) => {
  const { sought, mentions, rivals } = value;
  if (rivals.length === 0 || mentions.length === 0 || !isSubject(value, proposed)) return false;
  const isProposed = (places: Place[]): boolean =>
    places.some((place) => fitAt(place, sought, proposed.terms) === "own");
  const inYes = (other: SearchValue): Place[] => namingOf(other, proposed.yes).mentions;
  if (isProposed(inYes(sought))) return false;
  if (rivals.some((rival) => isProposed(inYes(rival.sought))) && inYes(sought).length > 0) return true;
  if (isProposed(mentions)) return false;
  const isMeant = (place: Place): boolean => sideOf(place) === "new" || fitAt(place, sought, proposed.terms) === "near";
  return rivals.some((rival) => isProposed(rival.mentions)) || !(inYes(sought).length > 0 || mentions.some(isMeant));
};
