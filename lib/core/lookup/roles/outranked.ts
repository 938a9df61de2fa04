// Where one message has two values that could fill a field, the call's must be the one that the request points to.
import { onlyLooks, type Doing } from "@/lib/core/request/actions";
import { textOf } from "@/lib/core/request/clauses";
import { readDates } from "../calendar/read-dates";
import { measureOf } from "../numbers/measure";
import { unitAfter } from "../numbers/units";
import { isLedIn, isName } from "../records/traits";
import { isId } from "../results/most-telling";
import { fieldWords } from "../text/field-words";
import { wordsOf } from "../text/language-of";
import { partAt, partOf, partsOf, wholeOf } from "../text/parts";
import { overlaps, textAfter, textBefore, type Place } from "../text/passage";
import { wholeWords } from "../text/patterns";
import { hasDeterminer, isJoined, matcher, prepositionBefore, saysLikewise } from "../text/role-words";
import { seriesOf } from "../text/series";
import { isListed } from "../text/tell-language";
import { doubtOfEvery } from "./asked-instead";
import type { Around, RoleDoubt } from "./held";
import { isListedInTurn } from "./in-turn";
import { kindsOfField, labelBefore } from "./other-kind";
import { isBare, isOwnItem } from "./own-item";
import { ASIDE, IN_REQUEST, isPossessive, isAimedAt, isInRequest, isNewValue, isRecipient, rankOf } from "./rank";
import {
  idleRivalsIn,
  isBeforeLabel,
  isCapitalised,
  isInside,
  isWord,
  mayHaveRivals,
  openingName,
  type Said,
} from "./rivals-at";
import { FORMER, mayBeFormer, standingOf } from "./standing";

/** How many parts on either side of a mention compete with it. Those further off are weighed as remarks and orders. */
const NEIGHBOURS = 4;

const saysFormer = matcher(({ former }) => wholeWords(former));
const saysSeveral = matcher(({ several }) => wholeWords(several));

function isOtherName(rival: Place, said: Said, { index }: Around): boolean {
  const { mention } = said;
  // "London, England" and "Ann Lee" are one name, and German writes every noun with a capital.
  const isOneName = rival.start - mention.end <= 2 && mention.start - rival.end <= 2;
  const isNoun = /\d $/.test(textBefore(rival, 2)) || hasDeterminer(rival);
  // "In the Mueang district" says which field it is for.
  const isOnlyOneLabelled = isBeforeLabel(mention, said) && !isBeforeLabel(rival, said);
  if (isOneName || isNoun || isOnlyOneLabelled) return false;
  if ([...index.user().read(readDates).values()].some((dates) => dates.some((date) => isInside(date, rival))))
    return false;
  return isRecipient(said) || prepositionBefore(rival) === (prepositionBefore(mention) ?? "");
}

function isFormerOne(rival: Place, mention: Place, around: Around): boolean {
  return mayBeFormer(rival.passage) && standingOf(rival, around) === FORMER && standingOf(mention, around) > FORMER;
}

/** "Order 77120" is no rival of "invoice 41022" for an invoice's number. */
function isOfOtherKind(rival: Place, { value, mention }: Said, doing: Doing): boolean {
  const kinds = kindsOfField(value.sought);
  if (!kinds.some((kind) => kind === labelBefore(mention)?.kind)) return false;
  const theirs = labelBefore(rival)?.kind;
  if (theirs) return !kinds.includes(theirs);
  // A noun that no list has still follows a preposition or an article, but so does "the other".
  const lead = /^(.*?)\p{L}{4,} $/u.exec(textBefore(rival, 40))?.[1] ?? "";
  return isLedIn(rival.passage, lead) && (isInRequest(mention, doing) || !isInRequest(rival, doing));
}

/** A request has many numbers and names that are for no field. */
function couldReplace(rival: Place, said: Said, around: Around): boolean {
  const [{ mention, value }, doing] = [said, around.doing()];
  if (isWord(said)) return isOtherName(rival, said, around) && !isFormerOne(rival, mention, around);
  if (isOfOtherKind(rival, said, doing)) return false;
  if (value.sought.members.length > 0) return isNewValue(said, doing);
  if (mention.scale === undefined)
    return !/^\d{1,3}$/.test(textOf(rival)) || (isNewValue(said, doing) && /^\d{1,3}$/.test(textOf(mention)));
  if (!/\d/.test(textOf(rival))) return false;
  if (mention.scale !== "number")
    return isNewValue(said, doing) || (mention.scale === "time" && isInRequest(rival, doing));
  // Digits in a field of text are a code or a size.
  if (typeof value.sought.value === "string" && textOf(rival).length === textOf(mention).length) return true;
  const unit = unitAfter(textAfter(rival, 30), wordsOf(rival.passage))?.unit;
  const next = /^ (\p{L}+)/u.exec(textAfter(rival, 20))?.[1];
  const standsAlone = unit
    ? unit.dimension === "money"
    : next === undefined || isListed(next) || /[€$£]$/.test(textBefore(rival, 1));
  return (
    (measureOf(value.sought).kind === "money" && standsAlone) ||
    (isNewValue(said, doing) && (standsAlone || isAimedAt(rival, said, doing)))
  );
}

/** Whether the words ask for the value as well as for a rival in another part. */
function isWantedToo(rival: Place, said: Said, around: Around): boolean {
  const own = partOf(said.mention);
  return !isInside(rival, own) && (saysLikewise(own.passage, textOf(own)) || isOwnItem(own, rival, around));
}

/** "Close 12, 14 and 19" asks for 14, and so does "12, 14 en 19 sluiten". */
function isItemOfRequest(said: Said, around: Around): boolean {
  const [parts, at] = [partsOf(said.mention.passage), partAt(said.mention)];
  const own = partOf(said.mention);
  const before = parts.slice(Math.max(0, at - NEIGHBOURS), at);
  const after = isJoined(own.passage, textAfter(own, 12)) ? parts.slice(at + 1, at + 2) : [];
  const asks = (part: Place): boolean => isInRequest({ ...part, start: part.end - 1 }, around.doing());
  return isBare(own, said, around) && [...before, ...after].some(asks);
}

/** A setting or a booking can be put right afterwards. */
function canBeUndone({ actions }: Doing): boolean {
  return actions.length > 0 && actions.every((action) => action === "change" || action === "create");
}

function isOneOfSeveral({ passage }: Place, { index }: Around): boolean {
  const since = index.user().passages.filter(({ origin }) => origin.position >= passage.origin.position);
  return since.slice(0, NEIGHBOURS).some((later) => saysSeveral(later, later.text));
}

/**
 * The words point to neither. People say how things are before they say what they want, so the later one passes, unless
 * the call cannot be undone. A capital that opens a sentence is too weak a rival for this.
 */
function isLeftOpen(rival: Place, said: Said, around: Around): boolean {
  const { mention } = said;
  if ((isWord(said) && !isName(rival)) || /["']$/.test(textBefore(mention, 1))) return false;
  if (!isInside(rival, partOf(mention)) && isOneOfSeveral(mention, around)) return false;
  return rival.start > mention.start || !canBeUndone(around.doing());
}

function outranking(said: Said, around: Around): Place | undefined {
  const { mention } = said;
  if (isWord(said) ? !isCapitalised(mention) : !mayHaveRivals(wholeOf(mention.passage), said, around)) return undefined;
  const [at, doing] = [partAt(mention), around.doing()];
  const rivals = partsOf(mention.passage)
    .slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS + 1)
    .flatMap((part) => [
      ...idleRivalsIn(part, said, around),
      ...(isWord(said) && isRecipient(said) ? openingName(part, around) : []),
    ])
    .filter((rival) => !overlaps(rival, mention) && couldReplace(rival, said, around));
  if (rivals.length === 0) return undefined;
  const rank = rankOf(mention, said, doing);
  if (rank >= 0 && (isItemOfRequest(said, around) || (around.beside.length > 0 && isListedInTurn(mention))))
    return undefined;
  return rivals.find((rival) => {
    const weighed = rankOf(rival, said, doing);
    // "Of" before a rival is too little to let a call go that cannot be undone.
    const other = rank === 0 && weighed === ASIDE && !canBeUndone(doing) && !isPossessive(rival) ? 0 : weighed;
    if (other < rank || ((rank >= 0 || rank === weighed) && isWantedToo(rival, said, around))) return false;
    if (rank >= IN_REQUEST) return other > rank && isInside(rival, partOf(mention));
    return other > rank || isLeftOpen(rival, said, around);
  });
}

/** "7 Castle Road is my old flat", as the new address. */
function calledFormer(said: Said, { doing }: Around): Place | undefined {
  const { mention } = said;
  const isFormer = isNewValue(said, doing()) && saysFormer(mention.passage, textOf(partOf(mention)));
  return isFormer && !isInRequest(mention, doing()) ? partOf(mention) : undefined;
}

/** "Tariq reported it, give it to Mei", and the draft gives it to Tariq. */
export const outranked: RoleDoubt = (value, around) => {
  const { sought, mentions } = value;
  // `plainWord` weighs the words of a series, which German writes as it does names.
  if (
    mentions.some(
      (mention) => isWord({ value, mention }) && !(isCapitalised(mention) && isRecipient({ value, mention })),
    ) &&
    seriesOf(sought.text).length > 0
  )
    return null;
  if (mentions.length === 0 || around.rows.size > 1 || onlyLooks(around.doing())) return null;
  // A tool whose name says nothing may only work something out, and then takes no id.
  if (around.doing().actions.length === 0 && !/\bid$| number$/.test(sought.name)) return null;
  // The id of a replacement competes with those of all that is replaced.
  const isNewId = isId(sought) && fieldWords.hold("replacement", sought.name) && fieldWords.end("code", sought.name);
  return isNewId ? null : doubtOfEvery((said) => calledFormer(said, around) ?? outranking(said, around), value, around);
};
