import { SOURCES, type Warning } from "@/lib/contract/slot";
import type { Vocabulary } from "@/lib/core/languages/vocabulary";
import type { ConversationIndex } from "../index-conversation";
import { measureOf } from "../numbers/measure";
import type { SearchValue } from "../search-value";
import { findDrafted } from "../spellings/find-mentions";
import type { Mention } from "../spellings/spelling";
import { sentence } from "../text/clauses";
import { filedByPlace } from "../text/filed-by-place";
import { wordsOf } from "../text/language-of";
import { addTo, lazy, remembered } from "../text/lazy";
import { nearness } from "../text/nearness";
import { keyOf, locationOf, newestFirst, overlaps, type Place } from "../text/passage";
import { wholeWords } from "../text/patterns";
import type { TextIndex } from "../text/text-index";
import { warn } from "../warnings";
import { reachOf } from "./bounds";
import { readCorrections } from "./corrections";
import { doubtsIn, type FindDoubts } from "./find-doubts";
import type { OtherValues } from "./other-values";

/** A mention in the user's words, with what puts it in doubt. */
export interface Said {
  mention: Mention;
  doubts: Warning[];
}

/** The slots that seek one value for one field, such as the same quantity in several rows. */
interface Group {
  sought: SearchValue;
  slots: string[];
  mentions: Mention[];
}

/** How many older mentions are weighed, beyond one for each slot that needs one. */
const SPARE_MENTIONS = 6;
/** The same for all slots together, which bounds the work on a call with very many. */
const MOST_SPARE = 2_000;
const forAll = remembered(({ phrasing }: Vocabulary) => wholeWords(phrasing.forAll));

function groupSlots(slots: ReadonlyMap<string, SearchValue>, texts: TextIndex): Group[] {
  const bySought = new Map<SearchValue, string[]>();
  for (const [slot, sought] of slots) addTo(bySought, sought, slot);
  const seekers = new Map<string, number>();
  for (const { text } of slots.values()) seekers.set(text, (seekers.get(text) ?? 0) + 1);
  return [...bySought].map(([sought, ids]) => {
    const wanted = (seekers.get(sought.text) ?? 1) + SPARE_MENTIONS;
    const allowed = ids.length + Math.ceil(MOST_SPARE / bySought.size);
    return { sought, slots: ids, mentions: findDrafted(sought, texts).slice(0, Math.min(wanted, allowed)) };
  });
}

/** The 50 of "€500. Sorry, make that 50" keeps the currency of the amount that it replaces. */
function isAmountOfItsOwn({ sought, mentions: [mention] }: Group, texts: TextIndex): boolean {
  if (mention?.scale !== "number" || measureOf(sought).kind !== "money") return false;
  const { start, end } = reachOf(mention);
  if (start < mention.start || end > mention.end) return true;
  const corrections = texts.read(readCorrections).get("") ?? [];
  return !corrections.some(({ passage, scope }) => passage === mention.passage && overlaps(scope, mention));
}

function otherValuesOf(groups: Group[], texts: TextIndex): OtherValues {
  const seekers = lazy(() => filedByPlace(groups));
  const at = (place: Place): SearchValue[] => seekers()(place).map(({ sought }) => sought);
  return {
    isUsed: (place, sought) => at(place).some((other) => other.text !== sought.text),
    isSpokenFor: (place, sought) => at(place).some((other) => other.text === sought.text || other.name !== sought.name),
    hasAmount: lazy(() => groups.some((group) => isAmountOfItsOwn(group, texts))),
  };
}

/** To rule a value out later is to take back what was said of it before. */
function weigh({ sought, mentions }: Group, findDoubts: FindDoubts): Said[] {
  let refusal: Mention | undefined;
  return mentions.map((mention) => {
    const doubts = findDoubts(sought, mention);
    // A small number or a common word may be ruled out for one thing and still hold for another.
    const isSameThing = refusal && (refusal.passage !== mention.passage || !mention.scale);
    if (refusal && isSameThing && doubts.length === 0) doubts.push(warn("taken_back", undefined, locationOf(refusal)));
    if (doubts[0]?.code === "negated") refusal ??= mention;
    return { mention, doubts };
  });
}

function isForAll(mention: Mention): boolean {
  return forAll(wordsOf(mention.passage)).test(`${sentence.before(mention)} ${sentence.after(mention)}`);
}

/**
 * Gives each slot the place in the user's words that speaks for it. One mention vouches for one slot: it goes to the
 * field whose name stands nearest to it, and is shared only by rows of one field where the user said "each".
 */
export function allotMentions(slots: ReadonlyMap<string, SearchValue>, index: ConversationIndex): Map<string, Said> {
  const texts = index.user();
  const order = ({ mention }: Said): number => SOURCES.indexOf(index.sourceOf(mention.passage.origin.message));
  const groups = groupSlots(slots, texts);
  const findDoubts = doubtsIn(texts, otherValuesOf(groups, texts));
  const claims = groups
    .flatMap((group) =>
      weigh(group, findDoubts).map((said) => ({ group, said, nearness: nearness(said.mention, group.sought.stems) })),
    )
    .sort(
      (a, b) =>
        a.said.doubts.length - b.said.doubts.length ||
        order(a.said) - order(b.said) ||
        b.nearness - a.nearness ||
        newestFirst(a.said.mention, b.said.mention),
    );

  const allotted = new Map<string, Said>();
  const owners = new Map<string, string>();
  for (const { group, said } of claims) {
    const [slot] = group.slots;
    if (slot === undefined || owners.has(keyOf(said.mention))) continue;
    owners.set(keyOf(said.mention), slot);
    const served = group.slots.splice(0, group.slots.length > 1 && isForAll(said.mention) ? Infinity : 1);
    for (const id of served) allotted.set(id, said);
  }
  for (const { group, said } of claims) {
    const used = warn("used_elsewhere", { slot: owners.get(keyOf(said.mention)) ?? "" });
    for (const slot of group.slots.splice(0)) allotted.set(slot, { ...said, doubts: [...said.doubts, used] });
  }
  return allotted;
}
