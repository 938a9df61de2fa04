import type { Field } from "@/lib/contract/form";
import type { Json } from "@/lib/contract/json";
import type { ConversationIndex } from "../index-conversation";
import { toSought, type Sought } from "../sought";
import { either, wholeWords } from "../text/patterns";
import { matcher } from "../text/role-words";
import { sentence } from "../text/clauses";
import { addTo } from "../text/lazy";
import { partAt } from "../text/parts";
import { overlaps, type Passage, type Place } from "../text/passage";
import { indexTexts, type TextIndex } from "../text/text-index";
import { atEnd, extremesIn } from "./extremes";
import { listingOf, MOST_MEMBERS, valueOf, type Listing, type Member } from "./listing";
import { findRecord, placesOfId, recordOfMember } from "./record-of";
import { isFirm, traitsOf, type Trait } from "./traits";

/** What some words make of the draft's record. */
export type Choice =
  | { of: "own"; meant?: undefined }
  /** `meant` is missing where the words only rule the draft's record out. */
  | { of: "other"; meant?: Member; words: Place }
  | { of: "none"; meant?: undefined };

export interface Choosing {
  listing: Listing;
  field: Field | undefined;
  index: ConversationIndex;
  /** The values that the call has in this field, in all its rows. Their records are no rivals of each other. */
  rows: ReadonlySet<string>;
  /** Whether these words are about the record at all, and not about what it is to become. */
  counts: (trait: Trait) => boolean;
}

/** A record, with the places that speak of it by key. Records that the same words fit share the key. */
interface Contender {
  member: Member;
  record: Json;
  evidence: Map<string, Place>;
}

function keyOf({ passage, start, end }: Place): string {
  return `${passage.origin.position} ${start} ${end}`;
}

/** "Blue" fits a blue lamp better than a dark blue one, so a whole value counts twice. */
function evidenceOf(traits: Trait[]): Map<string, Place> {
  return new Map(
    traits.flatMap((trait) =>
      [keyOf(trait), ...(trait.isWhole ? [`${keyOf(trait)} whole`] : [])].map((key) => [key, trait] as const),
    ),
  );
}

function holdsAll({ evidence }: Contender, keys: Iterable<string>): boolean {
  return [...keys].every((key) => evidence.has(key));
}

/** "The cheapest blue one" is the cheapest of those that the other words fit best. */
function addExtremes(contenders: Contender[], texts: TextIndex): void {
  for (const place of extremesIn(texts)) {
    const most = Math.max(...contenders.map(({ evidence }) => evidence.size));
    const best = contenders.filter(({ evidence }) => evidence.size === most);
    const records = best.map(({ record }) => record);
    for (const at of atEnd(place.extreme, records, texts.settingOf(place.passage).now)) {
      best[at]?.evidence.set(keyOf(place), place);
    }
  }
}

/**
 * The rival that the words fit better: in all, or in each part of an enumeration, so that "the big blue one and the
 * small red one" does not describe a small blue one.
 */
function betterThan(own: Contender, rivals: Contender[]): Contender | undefined {
  const partOf = (place: Place): string => `${place.passage.origin.position} ${partAt(place)}`;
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

/** Which of a list's records the texts describe. */
export function choiceIn(texts: TextIndex, { listing, field, index, rows, counts }: Choosing): Choice {
  const isOwn = (member: Member): boolean => valueOf(member) === valueOf(listing.own);
  const members = listing.members.filter((member) => isOwn(member) || !rows.has(String(valueOf(member))));
  const records = members.map((member) => recordOfMember(member, field, index));
  // A bare value, or an id that a record is filed under, describes it as any field does.
  const described = members.map((member, at) => ({ record: records[at] ?? {}, [member.field.name]: valueOf(member) }));
  const traits = traitsOf(described, texts).map((own) => own.filter(counts));
  const contenders = members.map((member, at) => {
    const evidence = evidenceOf(traits[at]?.filter(({ isExcluded }) => !isExcluded) ?? []);
    return { member, record: records[at] ?? {}, evidence };
  });
  // "The cheapest" picks one, and so says nothing of a call that takes several.
  if (rows.size < 2) addExtremes(contenders, texts);

  const rivals = contenders.filter(({ member }) => !isOwn(member));
  const choices = contenders.flatMap((own, at): Choice[] => {
    if (!isOwn(own.member)) return [];
    const better = betterThan(own, rivals);
    const [, words] = [...(better?.evidence ?? [])].find(([key]) => !own.evidence.has(key)) ?? [];
    if (better && words) return [{ of: "other", meant: better.member, words }];
    const isAlone = own.evidence.size > 0 && !rivals.some((rival) => holdsAll(rival, own.evidence.keys()));
    // What lies beyond the bound may fit the words as well.
    if (isAlone) return [{ of: listing.count > MOST_MEMBERS ? "none" : "own" }];
    const excluded = traits[at]?.find(
      (trait) => trait.isExcluded && traits.some((others) => !others.some((other) => keyOf(other) === keyOf(trait))),
    );
    return [excluded ? { of: "other", words: excluded } : { of: "none" }];
  });
  return (
    choices.find(({ of }) => of === "own") ?? choices.find(({ of }) => of === "none") ?? choices[0] ?? { of: "none" }
  );
}

const saysAll = matcher(({ all }) => wholeWords(either(all)));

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
export function listingOfId(sought: Sought, index: ConversationIndex): Listing | null {
  return placesOfId(sought, index).map(listingOf).find(Boolean) ?? null;
}

/** Whether these words tell a value's record from its candidates. Where it has none, they need only speak of it. */
export function isSingledOut(
  value: Json,
  field: Field | undefined,
  index: ConversationIndex,
  passages: readonly Passage[],
): boolean {
  const sought = toSought(value, field);
  const texts = indexTexts(passages, index.user());
  const listing = listingOfId(sought, index);
  if (listing) return proposedIn(texts, { listing, field, index, rows: new Set(), counts: () => true }).of === "own";
  const [traits = []] = traitsOf([findRecord(sought, index)?.value ?? {}], texts);
  return traits.some(({ isExcluded }) => !isExcluded);
}
