import type { Json } from "@/lib/contract/json";
import { rememberInJudgement } from "@/lib/core/remember";
import type { ConversationIndex } from "../index-conversation";
import { addTo, remembered } from "../text/lazy";
import { keyOf, overlaps, quoteOf, type Passage, type Place } from "../text/passage";
import { indexTexts, type TextIndex } from "../text/text-index";
import { atEnd } from "./extremes";
import { valueOf, type Listing, type Member } from "./listing";
import { extremesIn, ordinalsIn } from "./picks";
import { fieldsOf } from "./record-fields";
import { recordOfMember } from "./record-of";
import { flagsIn, requirementsIn, type Requirement } from "./requirements";
import { traitsOf, type Trait } from "./traits";

export interface Choosing {
  listing: Listing;
  index: ConversationIndex;
  /** The values that the call has in this field, in all its rows. Their records are no rivals of each other. */
  rows: ReadonlySet<string>;
  /** Whether these words are about the record at all, and not about what it is to become. */
  counts: (trait: Trait) => boolean;
}

/** A record, with the places that speak of it by key. Records that the same words fit share the key. */
export interface Contender {
  member: Member;
  record: Json;
  isOwn: boolean;
  evidence: Map<string, Place>;
  excluded: Place[];
}

/** "Blue" fits a blue lamp better than a dark blue one, so a whole value counts twice. */
function evidenceOf(traits: Trait[]): Map<string, Place> {
  const evidence = new Map<string, Place>();
  for (const trait of traits) {
    evidence.set(keyOf(trait), trait);
    if (trait.isWhole) evidence.set(`${keyOf(trait)} whole`, trait);
  }
  return evidence;
}

/** A bare value, or an id that a record is filed under, describes it as a name does. */
const recordsIn = rememberInJudgement((index: ConversationIndex) =>
  remembered((members: Member[]) =>
    members.map((member) => ({ record: recordOfMember(member, index), name: valueOf(member) })),
  ),
);

/** Each member with its record, and what the texts say of it. */
const describedIn = rememberInJudgement((texts: TextIndex) =>
  remembered((index: ConversationIndex) =>
    remembered((members: Member[]) => {
      const records = recordsIn(index)(members);
      const all = traitsOf(records, texts);
      return members.map((member, at) => {
        const traits = all[at] ?? [];
        const likeness = traits.map((trait) => `${keyOf(trait)} ${trait.isWhole}`).join();
        return { member, value: String(valueOf(member)), record: records[at]?.record ?? {}, traits, likeness };
      });
    }),
  ),
);

const alone = rememberInJudgement((index: ConversationIndex) =>
  remembered((offer: Passage) => indexTexts([offer], index.assistant())),
);

/** The members in the order in which the assistant named them, in its last message before a place. */
function asOffered(place: Place, { listing, index }: Choosing): Member[] {
  const { position } = place.passage.origin;
  const offer = index.assistant().passages.findLast(({ origin }) => origin.position < position);
  if (!offer) return [];
  const named = new Map<number, Member[]>();
  for (const { member, traits } of describedIn(alone(index)(offer))(index)(listing.members)) {
    const starts = traits.map(({ start }) => start);
    for (const start of new Set(starts)) addTo(named, start, member);
  }
  const unique = [...named].filter(([, members]) => members.length === 1).sort(([a], [b]) => a - b);
  return [...new Set(unique.flatMap(([, members]) => members))];
}

/** "The second" is of what the assistant listed. "The cheapest blue one" is of those that the other words fit best. */
function addPositions(contenders: Contender[], texts: TextIndex, choosing: Choosing): void {
  const ordinals = ordinalsIn(texts).filter((place) => {
    const named = asOffered(place, choosing);
    // The host may have shown the result itself. The first and the last are then told by their dates.
    const isShown = place.position > 0 && place.passage.origin.position > choosing.listing.list.position;
    const offered = named.length < 2 && isShown ? choosing.listing.members : named;
    if (offered.length < 2) return false;
    contenders.find(({ member }) => member === offered.at(place.position))?.evidence.set(keyOf(place), place);
    return true;
  });
  for (const place of extremesIn(texts)) {
    if (ordinals.some((ordinal) => ordinal.passage === place.passage && overlaps(ordinal, place))) continue;
    const wanted = contenders.filter(({ excluded }) => excluded.length === 0);
    const most = Math.max(...wanted.map(({ evidence }) => evidence.size));
    const best = wanted.filter(({ evidence }) => evidence.size === most);
    const records = best.map(({ record }) => record);
    for (const at of atEnd(place, records, texts.settingOf(place.passage).now)) {
      best[at]?.evidence.set(keyOf(place), place);
    }
  }
}

function addRequirements(contenders: Contender[], requirements: Requirement[]): void {
  for (const { record, evidence } of requirements.length > 0 ? contenders : []) {
    const fields = fieldsOf(record);
    for (const place of requirements) if (fields.some(place.isMetBy)) evidence.set(keyOf(place), place);
  }
}

/** The draft's record and its rivals, each with the words that fit it. */
export function contendersIn(texts: TextIndex, choosing: Choosing): Contender[] {
  const { listing, index, rows } = choosing;
  const counts = remembered(choosing.counts);
  const own = String(valueOf(listing.own));
  // "The cheapest" picks one, and so says nothing of a call that takes several.
  const isByPosition = rows.size < 2 && extremesIn(texts).length + ordinalsIn(texts).length > 0;
  const requirements = [...requirementsIn(texts), ...flagsIn(texts, listing.own.holder.value)].filter(
    (place) => rows.size < 2 && counts({ ...place, value: quoteOf(place), isWhole: false, isExcluded: false }),
  );
  const areAllWeighed = isByPosition || requirements.length > 0;
  const seen = new Set<string>();
  const describe = describedIn(texts)(index);
  const beyond = listing.members.includes(listing.own) ? [] : describe([listing.own]);
  const contenders = [...describe(listing.members), ...beyond]
    // Of rivals that the same words fit, one can speak for all.
    .filter(
      ({ value, likeness }) =>
        value === own || (!rows.has(value) && (areAllWeighed || (!seen.has(likeness) && seen.add(likeness)))),
    )
    .map(({ member, value, record, traits }): Contender => {
      const counted = traits.filter(counts);
      const evidence = evidenceOf(counted.filter(({ isExcluded }) => !isExcluded));
      return {
        member,
        record,
        isOwn: value === own,
        evidence,
        excluded: counted.filter(({ isExcluded }) => isExcluded),
      };
    });
  addRequirements(contenders, requirements);
  if (isByPosition) addPositions(contenders, texts, choosing);
  return contenders;
}
