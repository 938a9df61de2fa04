// Where one message has two values that could fill a field, the call's must be the one that the request points to.
import { DEFAULT_LANGUAGE } from "@/lib/core/languages/languages";
import { rememberInJudgement } from "@/lib/core/remember";
import { isGrave, type Doing } from "@/lib/core/request/actions";
import { textOf } from "@/lib/core/request/clauses";
import { fitOf } from "@/lib/core/request/fit";
import { contentOf, lexiconOf } from "@/lib/core/request/lexicon";
import { measureOf } from "../numbers/measure";
import { unitAfter } from "../numbers/units";
import { isId } from "../results/most-telling";
import { fieldWords } from "../text/field-words";
import { languagesOf, wordsOf } from "../text/language-of";
import { remembered } from "../text/lazy";
import { stem } from "../text/names";
import { partAt, partsOf, wholeOf } from "../text/parts";
import { overlaps, textAfter, textBefore, type Place } from "../text/passage";
import { endingIn, startingWith, wholeWords } from "../text/patterns";
import { drops, isAfterDeterminer, isSettled, matcher } from "../text/role-words";
import { doubtOfEvery } from "./asked-instead";
import type { Around, RoleDoubt } from "./held";
import {
  idleRivalsIn,
  isCapitalised,
  isInside,
  isWord,
  mayHaveRivals,
  openingName,
  rivalsOf,
  type Said,
} from "./rivals-at";

/** How many parts on either side of a mention compete with it. Those further off are weighed as remarks and orders. */
const NEIGHBOURS = 4;
/** In words. */
const LONGEST_ITEM = 5;

const isTarget = matcher(({ swapJoints, determiners }, { grammar }) =>
  endingIn(`(?:${swapJoints}|${grammar.to})(?: ${determiners})? \\W?`),
);
const isDependent = matcher(({ dependent }) => endingIn(`${dependent} `));
/** Where the verb comes last, a list leads up to it. */
const isJoined = matcher((_, { grammar }) => startingWith(grammar.and));
const saysLikewise = matcher((_, { corrections, phrasing }) => wholeWords(`${corrections.adds}|${phrasing.forAll}`));

const partOf = (place: Place): Place => partsOf(place.passage)[partAt(place)] ?? place;

/** Whether a part says to do what the tool does. */
const asksIn = rememberInJudgement((part: Place) =>
  remembered((doing: Doing): boolean => {
    const [language = DEFAULT_LANGUAGE] = languagesOf(part.passage);
    const words = textOf(part).trim();
    if (isSettled(part.passage, words)) return false;
    const removes = doing.actions.includes("remove") && drops(part.passage, words);
    return removes || ["own", "near"].includes(fitOf(words, language, doing));
  }),
);

/** A part with nothing but values and small words goes on with the one before it: "and Bob 70". */
function isBare(part: Place, { value }: Said, { usedAt, doing }: Around, rival?: Place): boolean {
  const [language = DEFAULT_LANGUAGE] = languagesOf(part.passage);
  const nouns = [...value.sought.stems, ...doing().stems];
  const text = textOf(part);
  const isValue = (word: string): boolean => {
    const start = part.start + text.indexOf(word);
    const place = { passage: part.passage, start, end: start + word.length };
    return (
      usedAt(place).length > 0 ||
      (rival !== undefined && overlaps(rival, place)) ||
      unitAfter(word, wordsOf(part.passage)) !== null
    );
  };
  return (
    contentOf(text.replace(/\S*\d\S*/g, " "), language).filter((word) => !isValue(word) && !nouns.includes(stem(word)))
      .length <= (rival ? 0 : 1) &&
    text.trim().split(" ").length <= LONGEST_ITEM &&
    !lexiconOf(language).copula.test(text)
  );
}

function isRecipient({ value: { sought } }: Said): boolean {
  return fieldWords.hold("destination", sought.name) || fieldWords.end("someone", sought.name);
}

/** The field takes what a thing is to become, and not which thing it is. */
function isNewValue(said: Said, doing: Doing): boolean {
  const isWhich = isId(said.value.sought) && !said.mention.scale;
  return doing.actions.includes("change") && !isWhich;
}

/** How plainly the words point to a place. */
function rankOf(place: Place, said: Said, around: Around): number {
  const { passage } = place;
  const [part, before, doing] = [partOf(place), textBefore(place, 24), around.doing()];
  if (isSettled(passage, textOf(part)) && (isGrave(doing) || isWord(said))) return -3;
  const isAside =
    (isWord(said) || isNewValue(said, doing)) && (isDependent(passage, before) || /^'s /.test(textAfter(place, 3)));
  const isAimedAt = isNewValue(said, doing) && isTarget(passage, before);
  return (asksIn(part)(doing) ? 3 : 0) + (isAimedAt ? 2 : 0) - (isAside ? 2 : 0);
}

/** An order has many numbers and names that are for no field. */
function couldReplace(said: Said, rival: Place, doing: Doing): boolean {
  const { mention, value } = said;
  if (isWord(said)) return !isAfterDeterminer(rival.passage, textBefore(rival, 20));
  if (mention.scale === undefined)
    return value.sought.members.length === 0 ? !/^\d{1,3}$/.test(textOf(rival)) : isNewValue(said, doing);
  const isMoney = (place: Place): boolean =>
    /[€$£] ?$/.test(textBefore(place, 2)) ||
    unitAfter(textAfter(place, 30), wordsOf(place.passage))?.unit.dimension === "money";
  if (measureOf(value.sought).kind === "money" && isMoney(rival)) return true;
  return isNewValue(said, doing) && isTarget(rival.passage, textBefore(rival, 24)) && /\d/.test(textOf(rival));
}

/** "Ann gets 50. Bob should get 70": each has its own partner, so the words ask for both. */
function isOwnItem(said: Said, part: Place, rival: Place, around: Around): boolean {
  return around.beside.some((value) => {
    const mention = value.mentions.find((place) => isInside(place, part));
    return (
      mention !== undefined &&
      rivalsOf({ value, mention }, partOf(rival), { ...around, beside: [] }).some((other) => !overlaps(other, rival))
    );
  });
}

/**
 * With nothing else to go by, people say how things are before they say what they want. The next item of a list is no
 * such wish, and neither is the "England" of "London, England".
 */
function comesInItsPlace(rival: Place, said: Said, around: Around): boolean {
  const { mention } = said;
  const labelOf = (place: Place): string[] => (textBefore(place, 20).match(/\p{L}{2,}/gu) ?? []).slice(-2);
  const isParallel = !isWord(said) && !mention.scale && labelOf(mention).some((word) => labelOf(rival).includes(word));
  return rival.start > partOf(mention).end + 2 && !isParallel && !isBare(partOf(rival), said, around, rival);
}

function outranking(said: Said, around: Around): Place | undefined {
  const { mention } = said;
  if (
    isWord(said)
      ? !isRecipient(said) || !isCapitalised(mention)
      : !mayHaveRivals(wholeOf(mention.passage), said, around)
  )
    return undefined;
  const [at, doing, own] = [partAt(mention), around.doing(), partOf(mention)];
  const parts = partsOf(mention.passage).slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS + 1);
  const rivals = parts
    .flatMap((part) => [...idleRivalsIn(part, said, around), ...(isWord(said) ? openingName(part, around) : [])])
    .filter((rival) => !overlaps(rival, mention) && couldReplace(said, rival, doing));
  if (rivals.length === 0) return undefined;
  const rank = rankOf(mention, said, around);
  const goesOn = (rival: Place): boolean =>
    saysLikewise(own.passage, textOf(own)) ||
    ((rival.end <= own.start || isJoined(own.passage, textAfter(own, 12))) && isBare(own, said, around));
  return rivals.find((rival) => {
    if (rank === 0 && !isInside(rival, own) && (goesOn(rival) || isOwnItem(said, own, rival, around))) return false;
    const other = rankOf(rival, said, around);
    return other > rank || (other === 0 && rank === 0 && comesInItsPlace(rival, said, around));
  });
}

/** "Tariq reported it, give it to Mei", and the draft gives it to Tariq. */
export const outranked: RoleDoubt = (value, around) => {
  const acts =
    value.mentions.length > 0 && around.doing().actions.some((action) => action !== "look" && action !== "run");
  // The id of a replacement competes with those of all that is replaced.
  const isNewId = isId(value.sought) && !value.mentions[0]?.scale && fieldWords.hold("replacement", value.sought.name);
  return acts && !isNewId && around.rows.size === 1 ? doubtOfEvery(outranking, value, around) : null;
};
