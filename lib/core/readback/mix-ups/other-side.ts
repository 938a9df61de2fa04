// A proposal also names what is replaced, what is left alone, and the options that it passes over.
import type { SearchValue } from "@/lib/core/lookup/search-value";
import { sentence } from "@/lib/core/lookup/text/clauses";
import { fieldWords } from "@/lib/core/lookup/text/field-words";
import { hasRecords } from "@/lib/core/lookup/records/record-of";
import type { Place } from "@/lib/core/lookup/text/passage";
import { endingIn, wholeWords } from "@/lib/core/lookup/text/patterns";
import { matchesOf } from "@/lib/core/lookup/text/reader";
import { matcher, patternFor } from "@/lib/core/lookup/text/role-words";
import { textOf } from "@/lib/core/request/clauses";
import { headingsOf, isInList, lineOf } from "../lines";
import { isIdentifier, namingOf, type Naming } from "../named-rivals";
import { othersInField, type MixUp, type ReadBack } from "./mix-up";

const ARROW = /^[^\n]{0,90}->[^\n]{0,90}$/;
const LONGEST_LABEL = 40;
const IN_A_ROW = /\/\d+\//;

const sidesIn = patternFor(({ outgoing, incoming }) => wholeWords(`(${outgoing})|${incoming}`, "g"));
const isJoinedBy = matcher(({ swapJoints }) => wholeWords(swapJoints));
const hasSwap = matcher(({ swapVerbs }, { grammar }) => wholeWords(`${swapVerbs}|${grammar.from}`));
const saysLeftAlone = matcher(({ leftAlone }) => wholeWords(leftAlone));
const saysKeep = matcher(({ keeping, determiners }) => endingIn(`${keeping}(?: ${determiners})?(?: [^ \\d]+)? \\W?`));

export function isReplacement({ sought }: ReadBack): boolean {
  return fieldWords.hold("replacement", sought.name);
}

/** The value that takes this one's place: `new_item_ids/0` for `item_ids/0`. */
export function replacementOf(value: ReadBack, call: readonly ReadBack[]): ReadBack | undefined {
  const itemOf = ({ pointer }: ReadBack): string | undefined => /\/\d+(?=\/|$)/.exec(pointer)?.[0];
  const name = value.sought.name.replace(/^\S+ /, (first) => (fieldWords.are("replaced", first.trim()) ? "" : first));
  return call.find(
    (other) => isReplacement(other) && other.sought.name.endsWith(` ${name}`) && itemOf(other) === itemOf(value),
  );
}

function between(first: Place, second: Place): string | null {
  return first.passage === second.passage && first.end <= second.start
    ? first.passage.text.slice(first.end, second.start)
    : null;
}

/** "Business → Economy", "HAT1 (red) → HAT2", and for two ids also "swap HAT1 for HAT2". */
function givesWayTo(first: Place, second: Place, isInWords: boolean): boolean {
  const gap = between(first, second);
  if (gap === null || ARROW.test(gap)) return gap !== null;
  const isOneSentence = gap.length <= sentence.after(first).length;
  return isInWords && isOneSentence && isJoinedBy(first.passage, gap) && hasSwap(first.passage, sentence.before(first));
}

/** By the last word before it, or else in a short heading, that says which: "Current item: ...", "the new address". */
export function sideOf(place: Place): "old" | "new" | undefined {
  const [heading] = headingsOf(place).map(textOf);
  const label = heading !== undefined && heading.length <= LONGEST_LABEL ? heading : "";
  const last = matchesOf(sidesIn(place.passage), `${label} ${sentence.before(place)}`.replaceAll("_", " ")).at(-1);
  return last && (last[1] === undefined ? "new" : "old");
}

function isOnly(side: "old" | "new", mentions: Place[]): boolean {
  const sides = new Set(mentions.map(sideOf).filter(Boolean));
  return sides.size === 1 && sides.has(side);
}

/** The old value is in the field for the new one, or the other way round. */
export const isOnOtherSide: MixUp = (value, { call }) => {
  const { mentions, rivals, sought, pointer } = value;
  const replacement = replacementOf(value, call);
  const comesAfter = (others: Place[]): boolean =>
    mentions.some((own) => others.some((other) => givesWayTo(other, own, true)));
  if (replacement) {
    const comesBefore = replacement.mentions.some((other) => mentions.some((own) => givesWayTo(own, other, true)));
    return !comesBefore && (isOnly("new", mentions) || comesAfter(replacement.mentions));
  }
  const [last] = mentions;
  if (!last || fieldWords.hold("replaced", sought.name)) return false;
  const isInRow = IN_A_ROW.test(pointer);
  const givesWay = (own: Place, others: readonly Naming[], isInWords: boolean): boolean =>
    others.some((rival) => rival.mentions.some((other) => givesWayTo(own, other, isInWords)));
  if ((isReplacement(value) ? mentions : [last]).some((own) => givesWay(own, rivals, isInRow))) return true;
  // Between two rows an arrow is a connection.
  const rows =
    isInRow && hasRecords(sought) ? call.filter((other) => other !== value && other.sought.name === sought.name) : [];
  if (givesWay(last, rows, true) && !givesWay(last, rows, false)) return true;
  if (isReplacement(value))
    return (
      isOnly("old", mentions) && !call.some((old) => replacementOf(old, call) === value && comesAfter(old.mentions))
    );
  if (isOnly("old", mentions) && rivals.some((rival) => isOnly("new", rival.mentions))) return true;
  // A list of rows is sent again whole, with those that stay.
  const hasSuccessor = !isInRow && rivals.some((rival) => !isOnly("old", rival.mentions));
  return hasSuccessor && mentions.every((mention) => sideOf(mention) === "old");
};

/** "Order 7731 stays as it is." */
export const isLeftAlone: MixUp = (value, { call }) => {
  const { sought, pointer, mentions, rivals } = value;
  if (!isIdentifier(sought) || IN_A_ROW.test(pointer)) return false;
  if (rivals.length === 0 && othersInField(value, call).length === 0) return false;
  const ids = [...rivals, ...call.filter((other) => other.pointer !== pointer && isIdentifier(other.sought))];
  const isSpared = (mention: Place): boolean => {
    const before = sentence.before(mention);
    if (saysKeep(mention.passage, before)) return true;
    if (!saysLeftAlone(mention.passage, `${before} ${sentence.after(mention)}`)) return false;
    return !ids.some((id) => id.mentions.some((other) => lineOf(other) === lineOf(mention)));
  };
  return mentions.some(isSpared);
};

/** An agent lists the options, and then a sentence of its own, or the user's yes, says which one it is to be. */
export const isPassedOver: MixUp = ({ sought, pointer, mentions, rivals }, { yes }) => {
  const isInYes = (value: SearchValue): boolean => namingOf(value, yes).mentions.length > 0;
  if (
    pointer.lastIndexOf("/") === 0 &&
    hasRecords(sought) &&
    !isInYes(sought) &&
    rivals.some((rival) => isInYes(rival.sought))
  )
    return true;
  const [own] = mentions;
  return rivals.some(
    ({ mentions: [last], mentions: { length } }) =>
      own && last && length > mentions.length && last.start > own.start && !isInList(last),
  );
};
