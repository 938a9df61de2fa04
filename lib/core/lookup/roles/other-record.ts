import { DEFAULT_LANGUAGE } from "@/lib/core/languages/languages";
import { rememberInJudgement } from "@/lib/core/remember";
import { isGrave, onlyLooks, type Doing } from "@/lib/core/request/actions";
import { textOf } from "@/lib/core/request/clauses";
import { contentOf } from "@/lib/core/request/lexicon";
import { hasOtherRole } from "../doubt/other-role";
import type { ConversationIndex } from "../index-conversation";
import type { Choosing } from "../records/contenders";
import { identifies, listingOf, valueOf, type Listing, type Member } from "../records/listing";
import { choiceIn, isPartlyWeighed, listingOfId, proposedIn, type Choice } from "../records/single-out";
import { ALONE, isFirm, type Trait } from "../records/traits";
import { namesUnweighedValue } from "../records/unweighed";
import { isId } from "../results/most-telling";
import { sentence, SENTENCE_REACH } from "../text/clauses";
import { fieldWords } from "../text/field-words";
import { findPhrase } from "../text/find-phrase";
import { languagesOf } from "../text/language-of";
import { remembered } from "../text/lazy";
import { partAt, partOf, partsOf } from "../text/parts";
import { quoteOf, textAfter, type Place } from "../text/passage";
import { wholeWords } from "../text/patterns";
import { isJoined, isSettled, matcher, saysLikewise } from "../text/role-words";
import { warn } from "../warnings";
import { warnOfWords, type Around, type Held, type RoleDoubt } from "./held";
import { proposalsIn } from "./proposals";
import { isInRequest } from "./rank";

const hasSwap = matcher(({ swapVerbs }) => wholeWords(swapVerbs));
const hasJoint = matcher(({ swapJoints }) => wholeWords(swapJoints));
const isPastJoint = matcher(({ swapVerbs, swapJoints }) => wholeWords(`${swapVerbs} (?:.* )?${swapJoints}`));

/** In words. A longer part says something of its own. */
const LONGEST_ITEM = 4;

const isNew = (name: string): boolean => fieldWords.hold("replacement", name);

/** Which side of "swap A for B" a place is on. */
export function sideOf(place: Place): "old" | "new" | null {
  const before = sentence.before(place);
  if (isPastJoint(place.passage, before)) return "new";
  return hasSwap(place.passage, before) && hasJoint(place.passage, sentence.after(place)) ? "old" : null;
}

/** How the rest of the call bears on which record the words mean. */
export function choosingFor(value: Held, listing: Listing, { rows, beside, index, usedAt, doing }: Around): Choosing {
  const { name } = value.sought;
  const isOld =
    fieldWords.hold("replaced", name) ||
    beside.some(({ sought }) => isNew(sought.name) && sought.name.endsWith(` ${name}`));
  const counts = (trait: Trait): boolean => {
    // The account after "to" is not the one that the money comes from.
    if (hasOtherRole(value.sought, trait, ALONE)) return false;
    // The 20 of "order 20" is the call's quantity, and no size.
    if (/^\d\d?$/.test(trait.value) && usedAt(trait).length > 0) return false;
    // "Return the coat, I am keeping the boots."
    if (isGrave(doing()) && isSettled(trait.passage, textOf(partOf(trait)))) return trait.isExcluded;
    const side = sideOf(trait);
    if (side === null) return true;
    if (isNew(name) || isOld) return isOld === (side === "old");
    // A list that is sent again with one row changed keeps rows that nobody spoke of.
    if (rows.size > 1) return false;
    // In "give my first task to Bob", Bob's own task is not the one that is meant.
    return side === "old" || !beside.some(({ sought }) => sought.text.includes(trait.value));
  };
  return { listing, index, counts, rows };
}

/** Whether the assistant put the draft's record to the user, who has not asked for another since. */
function wasPutToUser(choosing: Choosing, meant: Member | undefined): boolean {
  return proposalsIn(choosing.index).some(({ words, since, isAccepted }) => {
    const holds = (text: string): boolean => findPhrase(words, text).length > 0;
    // A list of both proposes neither, but a yes to it takes both, and may repeat its words.
    if (!isAccepted() && meant && holds(String(valueOf(meant)))) return false;
    const counts = (trait: Trait): boolean =>
      (!isAccepted() || (isFirm(trait) && !holds(quoteOf(trait)))) && choosing.counts(trait);
    return proposedIn(words, choosing).of === "own" && choiceIn(since, { ...choosing, counts }).of !== "other";
  });
}

/** An address may be shown in the one mail that has it, and be one of several contacts too. */
function listingFor({ node, sought }: Held, { index }: Around): Listing | null {
  if (!node) return null;
  return listingOf(node) ?? (sought.text.includes("@") ? listingOfId(sought, index) : null);
}

/** The newest message opens with nothing but these words: "The red one." */
function isAnswer(words: Place, index: ConversationIndex): boolean {
  if (words.passage !== index.user().passages.at(-1) || partAt(words) > 0) return false;
  const [[language = DEFAULT_LANGUAGE], part] = [languagesOf(words.passage), partOf(words)];
  return part.end <= SENTENCE_REACH && contentOf(textOf(part).replace(textOf(words), ""), language).length === 0;
}

/** "The dentist clashes with the review, so cancel the dentist" describes both, and asks for one. */
function askedForOther(choosing: Choosing, doing: Doing): Choice | undefined {
  const texts = choosing.index.user();
  const newest = texts.passages.at(-1);
  if (!newest || (!isGrave(doing) && saysLikewise(newest, newest.text))) return undefined;
  // A request for a change also says what the record is to become.
  const mayBeRequested = isGrave(doing) || !doing.actions.includes("change");
  const asks = (words: Place): boolean =>
    isAnswer(words, choosing.index) || (mayBeRequested && isInRequest(words, doing));
  const counts = (trait: Trait): boolean => trait.passage === newest && choosing.counts(trait) && asks(trait);
  const asked = choiceIn(texts, { ...choosing, counts });
  if (asked.of !== "other" || !(isGrave(doing) || asks(asked.words))) return undefined;
  const joint = textAfter(partOf(asked.words), 12);
  const next = partsOf(newest)[partAt(asked.words) + 1];
  const isItem =
    joint.startsWith(",") &&
    textOf(next ?? asked.words)
      .trim()
      .split(" ").length <= LONGEST_ITEM;
  return isJoined(newest, joint) || isItem ? undefined : asked;
}

const choicesIn = rememberInJudgement((around: Around) =>
  remembered((value: Held): Choice => {
    const listing = listingFor(value, around);
    if (!listing || !identifies(listing.members)) return { of: "none" };
    const [texts, choosing, doing] = [around.index.user(), choosingFor(value, listing, around), around.doing()];
    const choice = choiceIn(texts, choosing);
    return choice.of === "other" || onlyLooks(doing) ? choice : (askedForOther(choosing, doing) ?? choice);
  }),
);

/** What the user's words make of the record that a value is from. */
export function usersChoice(value: Held, around: Around): Choice {
  return choicesIn(around)(value);
}

/** The user's last word is a yes to a proposal that has this very id, and speaks of no other record. */
function wasAgreedToById({ sought }: Held, choosing: Choosing, { beside }: Around): boolean {
  const [last] = proposalsIn(choosing.index);
  if (!last || !isId(sought) || findPhrase(last.words, sought.text).length === 0 || !last.isAccepted()) return false;
  const isInCall = (value: string): boolean =>
    choosing.rows.has(value) || beside.some((other) => other.sought.text === value);
  const namesOther = choosing.listing.members.some((member) => {
    const value = String(valueOf(member));
    return !isInCall(value) && findPhrase(last.words, value).length > 0;
  });
  return !namesOther && choiceIn(last.since, choosing).of !== "other";
}

/** "The purple one", and the draft has the blue one's id. */
export const otherRecord: RoleDoubt = (value, around) => {
  const listing = listingFor(value, around);
  if (!listing || !identifies(listing.members)) return null;
  const choosing = choosingFor(value, listing, around);
  if (wasAgreedToById(value, choosing, around)) return null;
  const choice = usersChoice(value, around);
  if (choice.of === "other") {
    const isOverruled = !isAnswer(choice.words, around.index) && wasPutToUser(choosing, choice.meant);
    return isOverruled ? null : warnOfWords("other_record", choice.words);
  }
  if (choice.of === "own") return null;
  const { index } = around;
  return isPartlyWeighed(index.user(), listing) || namesUnweighedValue(listing, index) ? warn("unread") : null;
};
