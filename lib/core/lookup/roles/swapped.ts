// Two values that could each fill the other's field. The words beside them must say which is which.
import type { Warning } from "@/lib/contract/slot";
import { LIST_ITEM } from "@/lib/core/pointers";
import { onlyLooks } from "@/lib/core/request/actions";
import { shapeOf } from "../doubt/rivals";
import { isName } from "../records/traits";
import { isOffered } from "../spellings/member";
import { fieldWords } from "../text/field-words";
import { labelOf } from "../text/labels";
import { quoteOf, textAfter, textBefore, type Place } from "../text/passage";
import { seriesOf } from "../text/series";
import { warn } from "../warnings";
import { belongAsDrafted } from "./belonging";
import type { Around, Held, RoleDoubt } from "./held";
import { areCrossed, isDirected, labelsOf } from "./label-closeness";
import { sideOf } from "./other-record";
import { doerInWords, partiesOf } from "./parties";
import { asAgreedTo } from "./proposals";
import { isAfterFrom, isAfterTo } from "./rank";
import { arePlain, isCapitalised, isLowerCase, isWord } from "./rivals-at";

const ENDS_IN_PREPOSITION = / (?!id)\p{L}{2}$/u;

function shareWord(a: Held, b: Held): boolean {
  return a.sought.stems.some((word) => b.sought.stems.includes(word) && !fieldWords.are("sort", word));
}

function areNames(...values: Held[]): boolean {
  return values.every(({ mentions }) => mentions.some(isName));
}

/** Two people, two ids of one run, or two words of one sort: nothing but the sentence tells them apart. */
function areTwins(a: Held, b: Held): boolean {
  if ([a, b].every(({ sought }) => fieldWords.end("someone", sought.name) || fieldWords.start("who", sought.about)))
    return true;
  const [first = "", second = ""] = [a, b].map(({ sought }) => sought.text.toLowerCase());
  if (seriesOf(first).some((series) => seriesOf(second).includes(series))) return true;
  if (shareWord(a, b) && arePlain(a, b)) return true;
  const run = /^\p{L}+\W?(?=\d)/u.exec(first)?.[0];
  return run !== undefined && second.startsWith(run) && shapeOf(first) === shapeOf(second);
}

function isNamePart({ sought }: Held, part: "givenName" | "familyName"): boolean {
  return labelOf(sought.name, [part]).senses.length > 0;
}

/** "Lucy Grant", with Lucy as the family name. One that is written first has a comma after it, or is in capitals. */
function isNameReversed(family: Held, given: Held): boolean {
  const isFirst = (mention: Place): boolean =>
    isCapitalised(mention) &&
    textAfter(mention, 1) === " " &&
    given.mentions.some(({ passage, start }) => passage === mention.passage && start === mention.end + 1);
  return isNamePart(family, "familyName") && isNamePart(given, "givenName") && family.mentions.every(isFirst);
}

function areAlike(a: Held, b: Held): boolean {
  const [scale, theirs] = [a.mentions[0]?.scale, b.mentions[0]?.scale];
  if (scale || theirs) return scale === theirs && scale !== "date";
  const [shape, other] = [a, b].map(({ sought }) => shapeOf(sought.text.slice(0, 200).toLowerCase()));
  return shape === other && (shape !== null || shareWord(a, b) || arePlain(a, b));
}

function followsItsPreposition({ sought, mentions }: Held): boolean {
  const follows = (isAfter: typeof isAfterTo): boolean =>
    mentions.some((mention) => isAfter(mention.passage, textBefore(mention, 24)));
  return (
    (fieldWords.hold("origin", sought.name) && follows(isAfterFrom)) ||
    (fieldWords.hold("destination", sought.name) && follows(isAfterTo))
  );
}

/** A value that only its own field offers would be refused in the other. */
function fitsOnlyOwn({ sought: own }: Held, { sought: other }: Held): boolean {
  return isOffered(own) && !isOffered({ ...other, value: own.value, text: own.text });
}

/** "Open" where the two could be in either field, and nothing tells. Null where they are no such pair. */
type Order = "straight" | "crossed" | "open" | null;

/** The user wrote them in lower case. A capital that opens a sentence is no name's, if the draft drops it. */
function areEverydayWords(...values: Held[]): boolean {
  return values.every(({ sought, mentions }) =>
    mentions.every((it) => isLowerCase(quoteOf(it)) || (!isName(it) && isLowerCase(sought.text))),
  );
}

/** "Replace butter with margarine", for an `original` and a `replacement`. */
function orderOfExchange(old: Held, fresh: Held): Order {
  if (!fieldWords.start("replaced", old.sought.name) || !fieldWords.start("replacement", fresh.sought.name))
    return null;
  const sides = [old, fresh].map(({ mentions: [mention] }) => mention && sideOf(mention)).join();
  return sides === "old,new" ? "straight" : sides === "new,old" ? "crossed" : null;
}

function orderOf(value: Held, other: Held, around: Around): Order {
  if (other.mentions.length === 0 || LIST_ITEM.test(other.slot) || other.sought.name === value.sought.name) return null;
  if (isNameReversed(value, other) || isNameReversed(other, value)) return "crossed";
  if (other.sought.text === value.sought.text) return null;
  const parties = partiesOf(value, other);
  const isTwin = parties !== null || areTwins(value, other);
  const areWords = [value, other].every((held) => held.mentions.some((mention) => isWord({ value: held, mention })));
  const isAlike = isTwin || areAlike(value, other);
  if (!(isAlike || areWords || areNames(value, other))) return null;
  if ([value, other].some(followsItsPreposition) || fitsOnlyOwn(value, other) || fitsOnlyOwn(other, value))
    return "straight";
  const exchanged = orderOfExchange(value, other) ?? orderOfExchange(other, value);
  if (exchanged) return exchanged;
  const doer = parties && doerInWords(parties, around.index.user());
  if (doer === "open") return doer;
  if (doer) return doer === parties.doer ? "straight" : "crossed";

  const labels = labelsOf(value, other, around);
  if (areCrossed(labels, isAlike)) return "crossed";
  const lean = labels.straight - labels.here - labels.there;
  if (lean > 0) return "straight";

  const belong = areWords && !isTwin ? belongAsDrafted(value, other, around) : null;
  if (belong !== null) return belong ? "straight" : "crossed";
  const isPlaced = [value, other].some((held) => isDirected(held) || ENDS_IN_PREPOSITION.test(held.sought.name));
  const isOneMessage = value.mentions.some(({ passage }) => other.mentions.some((it) => it.passage === passage));
  if (!isOneMessage || (isPlaced && !parties) || !(isTwin || (areWords && areEverydayWords(value, other)))) return null;
  return lean < 0 ? "crossed" : "open";
}

/** A yes to a proposal that has the two in no clear order says nothing of which is which. */
function wasAgreedAsDrafted(value: Held, other: Held, around: Around): boolean {
  const [own, theirs] = [asAgreedTo(value, around), asAgreedTo(other, around)];
  return own !== null && theirs !== null && orderOf(own, theirs, around) === "straight";
}

/** "White lettering on navy", and the draft has a white shirt. Or "Olivia works with Kwame", which no word settles. */
export const swapped: RoleDoubt = (value, around) => {
  if (value.mentions.length === 0 || around.rows.size > 1 || onlyLooks(around.doing())) return null;
  let unclear: Warning | null = null;
  for (const other of around.beside) {
    const order = orderOf(value, other, around);
    if (order === null || order === "straight" || wasAgreedAsDrafted(value, other, around)) continue;
    if (order === "crossed") return warn("other_role");
    unclear ??= warn("order_unclear", { slot: other.slot });
  }
  return unclear;
};
