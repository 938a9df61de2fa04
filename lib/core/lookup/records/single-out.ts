import type { ConversationIndex } from "../index-conversation";
import type { SearchValue } from "../search-value";
import { wholeWords } from "../text/patterns";
import { matcher } from "../text/role-words";
import { sentence } from "../text/clauses";
import { addTo } from "../text/lazy";
import { partAt } from "../text/parts";
import { keyOf, overlaps, type Place } from "../text/passage";
import type { TextIndex } from "../text/text-index";
import { contendersIn, type Choosing, type Contender } from "./contenders";
import { listingOf, MOST_MEMBERS, type Listing, type Member } from "./listing";
import { extremesIn, MOST_PICKS, ordinalsIn } from "./picks";
import { placesOfId } from "./record-of";
import { requirementsIn } from "./requirements";
import { isFirm, type Trait } from "./traits";

/** What some words make of the draft's record. */
export type Choice =
  /** It is not exact where the same words also name a trait that the record lacks. */
  | { of: "own"; isExact: boolean; meant?: undefined }
  /** `meant` is missing where the words only rule the draft's record out. */
  | { of: "other"; meant?: Member; words: Place }
  | { of: "none"; meant?: undefined };

/** How many records with the draft's own value are weighed. */
const MOST_OWN = 10;

function partOf(place: Place): string {
  return `${place.passage.origin.position} ${partAt(place)}`;
}

function holdsAll({ evidence }: Contender, keys: Iterable<string>): boolean {
  return [...keys].every((key) => evidence.has(key));
}

/**
 * The rival that the words fit better: in all, or in each part of an enumeration, so that "the big blue one and the
 * small red one" does not describe a small blue one.
 */
function betterThan(own: Contender, rivals: Contender[]): Contender | undefined {
  const byPart = new Map<string, string[]>();
  for (const [key, place] of own.evidence) addTo(byPart, partOf(place), key);
  const ranked = rivals.toSorted((a, b) => b.evidence.size - a.evidence.size);
  const inAll = ranked.find((rival) => rival.evidence.size > own.evidence.size && holdsAll(rival, own.evidence.keys()));
  const inParts = [...byPart].map(([part, keys]) =>
    ranked.find(
      (rival) =>
        holdsAll(rival, keys) &&
        [...rival.evidence.values()].filter((place) => partOf(place) === part).length > keys.length,
    ),
  );
  return inAll ?? (inParts.every(Boolean) ? inParts[0] : undefined);
}

/** Whether the words of some part tell a record from a rival, and all fit it: "the large red one" is no small red one. */
function fitsInFull(own: Contender, rivals: Contender[]): boolean {
  const spoken = rivals.flatMap(({ evidence }) => [...evidence]);
  const missed = new Set(spoken.filter(([key]) => !own.evidence.has(key)).map(([, place]) => partOf(place)));
  return [...own.evidence].some(
    ([key, place]) => !missed.has(partOf(place)) && rivals.some(({ evidence }) => !evidence.has(key)),
  );
}

function choiceOf(own: Contender, rivals: Contender[]): Choice {
  const better = betterThan(own, rivals);
  const [, words] = [...(better?.evidence ?? [])].find(([key]) => !own.evidence.has(key)) ?? [];
  if (better && words) return { of: "other", meant: better.member, words };
  if (own.evidence.size > 0 && !rivals.some((rival) => holdsAll(rival, own.evidence.keys()))) {
    return { of: "own", isExact: fitsInFull(own, rivals) };
  }
  const excluded = own.excluded.find((words) =>
    rivals.some((rival) => !rival.excluded.some((other) => keyOf(other) === keyOf(words))),
  );
  return excluded ? { of: "other", words: excluded } : { of: "none" };
}

/** Which of a list's records the texts describe. */
export function choiceIn(texts: TextIndex, choosing: Choosing): Choice {
  const contenders = contendersIn(texts, choosing);
  const rivals = contenders.filter(({ isOwn }) => !isOwn);
  const owns = contenders.filter(({ isOwn }) => isOwn).slice(0, MOST_OWN);
  const choices = owns.map((own) => choiceOf(own, rivals));
  const best = choices.find(({ of }) => of === "own") ?? choices.find(({ of }) => of === "none") ?? choices[0];
  // What lies beyond the bound may fit the words as well.
  return !best || (best.of === "own" && choosing.listing.count > MOST_MEMBERS) ? { of: "none" } : best;
}

/** Whether a bound hides records or words that could single out another record. */
export function isPartlyWeighed(texts: TextIndex, { count }: Listing): boolean {
  return (
    count > MOST_MEMBERS || [extremesIn, ordinalsIn, requirementsIn].some((find) => find(texts).length >= MOST_PICKS)
  );
}

const saysAll = matcher(({ all }) => wholeWords(all));

/** What a proposal asks about. "I found A and B. Shall I delete B?" names both, so its last question comes first. */
export function proposedIn(texts: TextIndex, choosing: Choosing): Choice {
  const passage = texts.passages.findLast(({ text }) => text.includes("?"));
  const end = passage?.text.lastIndexOf("?") ?? 0;
  const question = passage ? sentence.before({ passage, start: end, end }) : "";
  const counts = (trait: Trait): boolean =>
    trait.passage === passage &&
    overlaps(trait, { start: end - question.length, end }) &&
    isFirm(trait) &&
    choosing.counts(trait);
  const asked = passage && !saysAll(passage, question) ? choiceIn(texts, { ...choosing, counts }) : null;
  return asked && asked.of !== "none" ? asked : choiceIn(texts, choosing);
}

/** The list that an id is one of, in whichever result. */
export function listingOfId(sought: SearchValue, index: ConversationIndex): Listing | null {
  return placesOfId(sought, index).map(listingOf).find(Boolean) ?? null;
}
