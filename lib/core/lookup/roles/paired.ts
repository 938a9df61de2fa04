import { isJsonObject } from "@/lib/contract/json";
import { textOf } from "@/lib/core/request/clauses";
import { reachOf } from "../doubt/bounds";
import { listingOf } from "../records/listing";
import { traitsOf } from "../records/traits";
import { MOST_BESIDE } from "../results/about-call";
import type { Mention } from "../spellings/spelling";
import { sentence } from "../text/clauses";
import { stem } from "../text/names";
import { partAt, partsOf } from "../text/parts";
import { locationOf, overlaps, textBefore, textBetween, type Place } from "../text/passage";
import { wholeWords } from "../text/patterns";
import { hasDeterminer, matcher } from "../text/role-words";
import { isListed } from "../text/tell-language";
import { shown, warn } from "../warnings";
import type { Around, Held, RoleDoubt } from "./held";
import { areAtOtherTurns, isListedInTurn } from "./in-turn";
import { isObjectedTo } from "./proposals";
import { standingOf } from "./standing";
import {
  isAfterLabel,
  isCapitalised,
  isIdle,
  isInside,
  isPlainWord,
  isWord,
  openingName,
  rivalsOf,
  saidOf,
  subjectOf,
  wordsIn,
  type Said,
} from "./rivals-at";

/** How many names may share one amount: "Ann, Bob and Cy 50 each". */
const MOST_SHARING = 4;
/** Two values that a longer run of words keeps apart are in doubt. */
const LONGEST_PART = 2_000;
/** A longer sentence is no line of a list. */
const LONGEST_ITEM = 80;

/** In parts, up to that of the value. */
const LONGEST_APPOSITION = 3;

const saysInAll = matcher(({ inAll }) => wholeWords(inAll));

function partOf(place: Place, step = 0): Place | undefined {
  const part = partsOf(place.passage)[partAt(place) + step];
  return part && part.end - part.start <= LONGEST_PART ? part : undefined;
}

function wordsApart(a: Place, b: Place): number {
  return textBetween(a, b).split(" ").length - 2;
}

/** Whether a word is to this value as its partner is to that rival: "9 toasters" after "4 kettles". */
function hasCounterpart(own: Said, partner: Said, rival: Place): boolean {
  const isAfter = partner.mention.start >= rival.end;
  // "Ann gets 50" and "Bob should get 70" are alike in the last word between the two.
  const between = (a: Place, b: Place): string => {
    const words = isAfter ? a.passage.text.slice(a.end, b.start) : a.passage.text.slice(b.end, a.start);
    return stem(words.trim().split(" ").at(-1) ?? "");
  };
  const gap = between(rival, partner.mention);
  const part = partOf(own.mention);
  // In "2 boxes of paper and 5 black pens", the 5 opens an item of its own.
  const opensItem =
    isAfter &&
    part === partOf(rival, 1) &&
    textBefore(own.mention, own.mention.start - (part?.start ?? 0)).trim() === "";
  const isNoun = own.mention.scale === "number" && isPlainWord(partner) && hasDeterminer(partner.mention);
  const isSubject = (word: Place): boolean => subjectOf(partOf(word) ?? word)?.start === word.start;
  if (!isWord(own) && isPlainWord(partner) && isSubject(partner.mention) && part && subjectOf(part)) return true;
  // "Omar takes fish" and "Greta wants risotto" are alike in their length.
  const isAsFar = (word: Place): boolean =>
    isWord(own) &&
    isPlainWord(partner) &&
    !isListed(textOf(word)) &&
    Math.abs(wordsApart(own.mention, word) - wordsApart(rival, partner.mention)) <= 1 &&
    wordsApart(own.mention, word) > 0;
  return (part ? wordsIn(part, { ...own.mention, ...reachOf(own.mention) }) : []).some(
    (word) =>
      word.start >= own.mention.end === isAfter &&
      // In "Ann gets 50 and the plumber 70", a noun has the name's place and the verb is left out.
      (((between(own.mention, word) === "" || isNoun) && hasDeterminer(word)) ||
        ((opensItem || between(own.mention, word) === gap || isAsFar(word)) &&
          isCapitalised(word) === isCapitalised(partner.mention))),
  );
}

/** Names are so common that only those of one enumeration are compared. An amount or a date may come a message later. */
function areNear(own: Mention, partner: Mention): boolean {
  return (
    own.scale !== undefined ||
    (own.passage === partner.passage && Math.abs(partAt(own) - partAt(partner)) <= MOST_SHARING)
  );
}

/** In "Ines, the cleaner, gets 60", the value that follows a name and its apposition, and has no name of its own. */
function afterApposition(own: Said, partner: Said, around: Around): Place | undefined {
  const { end } = sentence.around(partner.mention);
  for (let step = 1; step <= LONGEST_APPOSITION; step++) {
    const part = partOf(partner.mention, step);
    if (!part || part.start >= end || !textBefore(part, 2).includes(",") || saysInAll(part.passage, textOf(part)))
      break;
    if (own.value.mentions.some((mention) => isInside(mention, part)) || rivalsOf(partner, part, around).length > 0)
      break;
    const [rival] = rivalsOf(own, part, around);
    if (rival) return rival;
  }
  return undefined;
}

/** Two codes of one shape, or two numbers with the field's word, of which this one is not asked for more plainly. */
function isSameSort(own: Said, rival: Place, around: Around): boolean {
  const [{ sought }, mention] = [own.value, own.mention];
  const isCode =
    !mention.scale && /^\p{L}\S*\d$/u.test(sought.text) && Math.abs(textOf(rival).length - sought.text.length) <= 1;
  return (
    (isCode || [mention, rival].every((place) => isAfterLabel(place, own))) &&
    around.rows.size < 2 &&
    mention.passage === rival.passage &&
    isIdle(rival, own, around) &&
    standingOf(mention, around) <= standingOf(rival, around)
  );
}

/** The partner's own value for this field, where this one has a partner of its own. */
function crossing(own: Said, partner: Said, around: Around): Place | undefined {
  const ownPart = partOf(own.mention);
  if (!ownPart) return undefined;
  const opening = isCapitalised(partner.mention) ? openingName(ownPart, around) : [];
  const [other] = [...rivalsOf(partner, ownPart, around), ...opening].filter(
    (rival) => !isInside(rival, { ...own.mention, ...reachOf(own.mention) }),
  );
  // Names that share an amount come before it where the other name does, and else after it.
  const direction = other && other.start > own.mention.start ? -1 : 1;
  for (let step = 0; step <= (other ? MOST_SHARING : 0); step++) {
    const part = partOf(partner.mention, step * direction);
    if (!part || own.value.mentions.some((mention) => isInside(mention, part))) break;
    const opener = isPlainWord(partner) && isCapitalised(own.mention) ? openingName(part, around) : [];
    const [rival] = [...rivalsOf(own, part, around), ...opener];
    if (rival)
      return other || (isWord(partner) && hasCounterpart(own, partner, rival)) || isSameSort(own, rival, around)
        ? rival
        : undefined;
  }
  return other && own.mention.scale ? afterApposition(own, partner, around) : undefined;
}

/** The same for two sentences or lines that each give both: "20, Ann" and "35, Bob". */
function crossingOfSentences(own: Said, partner: Said, around: Around): Place | undefined {
  const [mine, theirs] = [sentence.around(own.mention), sentence.around(partner.mention)];
  const hasOwn = own.value.mentions.some((mention) => isInside(mention, theirs));
  const areItems =
    own.mention.scale === "number" && [mine, theirs].every(({ start, end }) => end - start <= LONGEST_ITEM);
  const hasPartner = (): boolean =>
    rivalsOf(partner, mine, around).length > 0 ||
    (isCapitalised(partner.mention) && openingName(mine, around).length > 0);
  return !areItems || hasOwn || !hasPartner() ? undefined : rivalsOf(own, theirs, around)[0];
}

/** Whether two values come at different turns in a stretch that has as many of the one kind as of the other. */
function isOutOfTurn(own: Said, partner: Said, stretch: Place, around: Around): boolean {
  const [mine = [], theirs = []] = [own, partner].map((said) =>
    rivalsOf(said, stretch, around)
      .filter((rival) => !overlaps(rival, said.mention))
      .map(({ start }) => start < said.mention.start),
  );
  return mine.length === theirs.length && mine.filter(Boolean).length !== theirs.filter(Boolean).length;
}

/** Where two values are given in one breath: a part, or a sentence that ends in "respectively". */
function sharedStretch({ mention }: Said, partner: Said): Place | undefined {
  const { passage } = mention;
  const stretch = isListedInTurn(mention) ? sentence.around(mention) : partsOf(passage)[partAt(mention)];
  return stretch && isInside(partner.mention, stretch) ? stretch : undefined;
}

/** Asked "50 to Ann?", the user names another amount, and nobody else for it. */
function replaces({ mention }: Said, rival: Place, partner: Said, around: Around): boolean {
  const part = partOf(mention) ?? mention;
  const hasOwnPartner = (): boolean => [...rivalsOf(partner, part, around), ...openingName(part, around)].length > 0;
  return isObjectedTo(textOf(rival), mention.passage, around) && !hasOwnPartner();
}

/** The words that give the partner another value than this one, unless the user also gave the two together. */
function otherPairing(value: Held, partner: Held, around: Around): Place | undefined {
  const [owns, theirs] = [saidOf(value, around), saidOf(partner, around)];
  const shared = owns.flatMap((own) =>
    theirs.flatMap((other) => {
      const stretch = sharedStretch(own, other);
      if (!stretch) return [];
      const isCounted = own.mention.scale && stretch.end - stretch.start <= LONGEST_PART;
      return [
        {
          stretch,
          isCrossed:
            areAtOtherTurns(own.mention, other.mention) || (isCounted && isOutOfTurn(own, other, stretch, around)),
        },
      ];
    }),
  );
  if (shared.length > 0) return shared.every(({ isCrossed }) => isCrossed) ? shared[0]?.stretch : undefined;
  // The partner may be named again in passing: "Ann 50 and Bob 70. Ann is my sister."
  const crossings = owns.map((own) =>
    theirs
      .filter((other) => areNear(own.mention, other.mention))
      .map((other) => {
        const rival = crossing(own, other, around) ?? crossingOfSentences(own, other, around);
        return rival && !replaces(own, rival, other, around) ? rival : undefined;
      })
      .find(Boolean),
  );
  return crossings.every(Boolean) ? crossings[0] : undefined;
}

function isPairingUnread(value: Held, partner: Held): boolean {
  const isInLongPart = ({ mentions }: Held): boolean =>
    mentions.length > 0 && !mentions.some((mention) => partOf(mention));
  return partner.mentions.length > 0 && [value, partner].some(isInLongPart);
}

/** "Ann 50 and Bob 70", and the draft pays Ann 70. */
export const pairedInWords: RoleDoubt = (value, around) => {
  if (value.mentions.length === 0) return null;
  for (const partner of around.beside) {
    // Of a name and its amount, it is the amount that is asked about. Two numbers are each other's rivals.
    const [scale, theirs] = [value.mentions[0]?.scale, partner.mentions[0]?.scale];
    if (theirs ? !scale || scale === theirs : !scale && partner.node) continue;
    const words = otherPairing(value, partner, around);
    if (words) return warn("paired_otherwise", { other: shown(partner.sought.value) }, locationOf(words));
    if (scale && isPairingUnread(value, partner)) return warn("unread");
  }
  const [scale, last] = [value.mentions[0]?.scale, around.beside[MOST_BESIDE - 1]];
  return scale && last && !(scale === "number" && last.mentions[0]?.scale === scale) ? warn("unread") : null;
};

/** One record's account with another's amount. Two fields under the same key, such as from and to, are two records. */
export const pairedInResult: RoleDoubt = (value, around) => {
  const [{ node }, { beside }] = [value, around];
  const listing = node && listingOf(node);
  if (!node || !listing) return null;
  // "Forward the last mail to Olga" takes her address from any record that has it.
  const isNamed = ({ sought }: Held): boolean =>
    traitsOf([{ name: sought.value }], around.index.user()).flat().length > 0;
  const partner = beside.find((held) => {
    const other = held.node;
    if (!other || other.name === node.name || listingOf(other)?.list.value !== listing.list.value) return false;
    if (beside.some((third) => third.node !== other && [node.name, other.name].includes(third.node?.name ?? "")))
      return false;
    return !listing.members.some(({ field }) => {
      const record = field.parent?.value;
      return (
        field.value === node.value && (!isJsonObject(record) || [undefined, other.value].includes(record[other.name]))
      );
    });
  });
  return partner && ![value, partner].some(isNamed)
    ? warn("paired_otherwise", { other: shown(partner.sought.value) })
    : null;
};
