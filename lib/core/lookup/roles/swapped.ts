// Two values that could each fill the other's field. The words beside them must say which is which.
import type { Warning } from "@/lib/contract/slot";
import { OF_CONTACTS, OF_MOMENTS, OF_PAIRS, OF_PEOPLE, type Sense } from "@/lib/core/languages/topics/senses";
import { LIST_ITEM } from "@/lib/core/pointers";
import { onlyLooks } from "@/lib/core/request/actions";
import { shapeOf } from "../doubt/rivals";
import { measureOf } from "../numbers/measure";
import { isName } from "../records/traits";
import { isOffered } from "../spellings/member";
import { fieldWords } from "../text/field-words";
import { apartFrom, labelOf, type Label } from "../text/labels";
import { quoteOf, textAfter, textBefore, type Place } from "../text/passage";
import { seriesOf } from "../text/series";
import { warn } from "../warnings";
import { belongAsDrafted } from "./belonging";
import type { Around, Held, RoleDoubt } from "./held";
import { closeness, REACH } from "./label-closeness";
import { sideOf } from "./other-record";
import { doerInWords, partiesOf } from "./parties";
import { asAgreedTo } from "./proposals";
import { isAfterFrom, isAfterTo } from "./rank";
import { arePlain, hasUnit, isCapitalised, isLowerCase, isWord } from "./rivals-at";

const SENSES = [...OF_PAIRS, ...OF_CONTACTS, ...OF_MOMENTS, ...OF_PEOPLE];
/** Fields that a preposition places, and that `reversed` checks. */
const DIRECTED = ["origin", "destination", "replacement"] as const;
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

/** A description of a word or two is the field's name in the user's language. */
function labelOfField({ sought: { name, about } }: Held, senses: readonly Sense[]): Label {
  // The currency that an exchange is from is the one that is sold.
  if (fieldWords.hold("currency", name) && fieldWords.hold("origin", name)) return { words: [], senses: ["selling"] };
  if (fieldWords.hold("currency", name) && fieldWords.hold("destination", name))
    return { words: [], senses: ["buying"] };
  return labelOf(/^\p{L}+(?: \p{L}+)?\.?$/u.test(about) ? `${name} ${about}` : name, senses);
}

function areAlike(a: Held, b: Held): boolean {
  const [scale, theirs] = [a.mentions[0]?.scale, b.mentions[0]?.scale];
  if (scale || theirs) return scale === theirs && scale !== "date";
  const [shape, other] = [a, b].map(({ sought }) => shapeOf(sought.text.slice(0, 200).toLowerCase()));
  return shape === other && (shape !== null || shareWord(a, b) || arePlain(a, b));
}

function isDirected({ sought }: Held): boolean {
  return DIRECTED.some((kind) => fieldWords.hold(kind, sought.name));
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

/** A unit is a label in any language: "8 horas" is for `interval_hours`, where the other field takes no such unit. */
function hasUnitOf(field: Held, rest: Held, { mentions }: Held): boolean {
  const isIn = ({ sought }: Held, mention: Place): boolean => hasUnit(mention, measureOf(sought).units);
  return mentions.every((mention) => mention.scale === "number" && isIn(field, mention) && !isIn(rest, mention));
}

/** How close each value is to its own field's label, and then to that of the other. */
function labelsOf(value: Held, other: Held, around: Around): [straight: number, here: number, there: number] {
  const senses = [value, other].some(isDirected) ? [] : SENSES;
  const [own, theirs] = [labelOfField(value, senses), labelOfField(other, senses)];
  const [mine, others] = [apartFrom(own, theirs), apartFrom(theirs, own)];
  const nearOwn = (held: Held, rest: Held): number =>
    hasUnitOf(value, other, held) ? REACH : closeness([mine, others], held, rest, around);
  const nearTheirs = (held: Held, rest: Held): number =>
    hasUnitOf(other, value, held) ? REACH : closeness([others, mine], held, rest, around);
  return [nearOwn(value, other) + nearTheirs(other, value), nearTheirs(value, other), nearOwn(other, value)];
}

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
  const parties = partiesOf(value, other);
  const isTwin = parties !== null || areTwins(value, other);
  const areWords = [value, other].every((held) => held.mentions.some((mention) => isWord({ value: held, mention })));
  const isAlike = isTwin || areAlike(value, other);
  if (other.sought.text === value.sought.text || !(isAlike || areWords || areNames(value, other))) return null;
  if ([value, other].some(followsItsPreposition) || fitsOnlyOwn(value, other) || fitsOnlyOwn(other, value))
    return "straight";
  const exchanged = orderOfExchange(value, other) ?? orderOfExchange(other, value);
  if (exchanged) return exchanged;
  const doer = parties && doerInWords(parties, around.index.user());
  if (doer) return doer === "open" ? doer : doer === parties.doer ? "straight" : "crossed";

  const [straight, here, there] = labelsOf(value, other, around);
  // Any two names may be of different things, so each must be close to the other's label.
  // A label that stands between two like values may be either's, so one alone counts only against none.
  const isCrossed = !isAlike
    ? Math.min(here, there) >= REACH - (straight === 0 ? 2 : 1) && straight < Math.min(here, there)
    : straight === 0
      ? here + there >= REACH - 1
      : here > 0 && there > 0 && here + there > straight;
  if (isCrossed) return "crossed";
  if (straight > here + there) return "straight";

  const isPlaced = [value, other].some((held) => isDirected(held) || ENDS_IN_PREPOSITION.test(held.sought.name));
  const belong = areWords && !isTwin ? belongAsDrafted(value, other, around) : null;
  if (belong !== null) return belong ? "straight" : "crossed";
  const isOneMessage = value.mentions.some(({ passage }) => other.mentions.some((it) => it.passage === passage));
  if (!isOneMessage || (isPlaced && !parties) || !(isTwin || (areWords && areEverydayWords(value, other)))) return null;
  return here + there > straight ? "crossed" : "open";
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
