import { readDates } from "../lookup/calendar/read-dates";
import { readTimes } from "../lookup/calendar/read-times";
import { readNumbers } from "../lookup/numbers/read-numbers";
import { extremesIn } from "../lookup/records/picks";
import { findRecord } from "../lookup/records/record-of";
import { choiceIn, listingOfId } from "../lookup/records/single-out";
import { isId } from "../lookup/results/most-telling";
import { rivalsAt } from "../lookup/roles/rivals-at";
import type { SearchValue } from "../lookup/search-value";
import type { Mention } from "../lookup/spellings/spelling";
import { isName, traitsOf } from "../lookup/records/traits";
import { findMentions } from "../lookup/spellings/find-mentions";
import { findPhrase } from "../lookup/text/find-phrase";
import { overlaps, quoteOf, textBefore, type Place } from "../lookup/text/passage";
import { endingIn } from "../lookup/text/patterns";
import { matchesOf, spanOf, type Reader, type Reading } from "../lookup/text/reader";
import { matcher } from "../lookup/text/role-words";
import type { Exchange } from "./exchange";

const WORD = /[\p{L}\d](?:(?:[\p{L}\d@._-]|,(?=\d)){0,100}[\p{L}\d])?/gu;

const followsPreposition = matcher(({ leads }) => endingIn(leads));
const followsAll = matcher(({ all }) => endingIn(all));

const isAmong = (places: readonly Place[], place: Place): boolean =>
  places.some((other) => other.passage === place.passage && overlaps(other, place));

/** Too long to appear in a result by chance. */
const TELLING_LENGTH = 4;
const LIST_NUMBER = /^\d\d?[.)] /;

/** A figure or an address that neither the agent nor a tool has given, or a name that the proposal does not have. */
function isNew({ index, proposal }: Exchange, place: Place): boolean {
  const { text } = place.passage;
  const word = text.slice(place.start, place.end);
  if (!/[\d@]/.test(word)) {
    return (
      isName(place) &&
      followsPreposition(place.passage, textBefore(place, 20)) &&
      findPhrase(proposal, word).length === 0
    );
  }
  if (/^\n?$/.test(textBefore(place, 1)) && LIST_NUMBER.test(text.slice(place.start, place.end + 2))) return false;
  // The "i7" of "i7/8GB" is no token of its own.
  if (word.length < TELLING_LENGTH)
    return (/\p{L}/u.test(word) ? proposal.places(word) : findPhrase(proposal, word)).length === 0;
  return [index.assistant(), index.results().returned.texts()].every((texts) => texts.places(word).length === 0);
}

/** What the yes adds to the proposal. A number, a day or a time may be repeated in another spelling. */
function novelties(exchange: Exchange): Place[] {
  const { proposal, yes } = exchange;
  const readingsOf = (reader: Reader<Reading>, isRepeated: boolean): Place[] =>
    [...yes.read(reader)].flatMap(([key, places]) => (proposal.read(reader).has(key) === isRepeated ? places : []));
  const repeated = [readDates, readTimes, readNumbers].flatMap((reader) => readingsOf(reader, true));
  const moments = [readDates, readTimes].flatMap((reader) => readingsOf(reader, false));
  const words = yes.passages.flatMap((passage) =>
    matchesOf(WORD, passage.text).map((match) => ({ passage, ...spanOf(match) })),
  );
  return [...moments, ...words.filter((place) => isNew(exchange, place))].filter((place) => !isAmong(repeated, place));
}

/** "i5" has the form of an order number but not its length, and a sentence's first word has a capital but is no name. */
function couldBe({ text, members }: SearchValue, mention: Mention, rival: Place): boolean {
  if (mention.scale !== undefined || members.length > 0) return true;
  if (/^\S*\d\S*$/.test(text)) return Math.abs(rival.end - rival.start - text.length) <= 2;
  return isName(rival) || !/^\p{Lu}/u.test(quoteOf(rival));
}

/** Words in the yes that could take the place of a value which the yes does not repeat. */
function replacements({ index, proposal, yes, values }: Exchange): Place[] {
  const ofSameForm = (sought: SearchValue, mention: Mention): Place[] =>
    yes.passages
      .flatMap((passage) => rivalsAt({ passage, start: 0, end: passage.text.length }, sought, mention, yes))
      .filter((rival) => couldBe(sought, mention, rival));
  const rows = new Set([...values.values()].map(({ text }) => text));
  const ofOtherRecord = (sought: SearchValue): Place[] => {
    const listing = isId(sought) ? listingOfId(sought, index) : null;
    const choice = listing && choiceIn(yes, { listing, index, rows, counts: ({ isWhole }) => isWhole });
    return choice?.of === "other" && !isAmong(extremesIn(yes), choice.words) ? [choice.words] : [];
  };
  // A yes to "all three" picks nothing by naming a part of it.
  const isToAll = [...yes.read(readNumbers).values()]
    .flat()
    .some((count) => followsAll(count.passage, textBefore(count, 20)));
  const isPick = (place: Place): boolean => !isToAll || findPhrase(proposal, quoteOf(place)).length === 0;
  return [...values.values()].flatMap((sought) => {
    if (findMentions(sought, yes).length > 0) return [];
    const [mention] = findMentions(sought, proposal);
    const rivals = [...(mention ? ofSameForm(sought, mention) : []), ...ofOtherRecord(sought)];
    return mention?.scale || sought.members.length > 0 ? rivals : rivals.filter(isPick);
  });
}

/** Where the yes brings a value that is not the call's. It may repeat the values, and what their records say. */
export function otherValueIn(exchange: Exchange): Place | undefined {
  const { index, values, yes } = exchange;
  const own = [...values.values()].flatMap((sought) => findMentions(sought, yes));
  const others = [...novelties(exchange), ...replacements(exchange)].filter((place) => !isAmong(own, place));
  if (others.length === 0) return undefined;
  // A number or a day from a record may be meant in the call's: the balance in place of the amount.
  const records = [...values.values()].map((sought) => findRecord(sought, index)?.value ?? {});
  const details = traitsOf(records, yes)
    .flat()
    .filter(({ value, isWhole }) => isWhole && /\p{L}/u.test(value));
  return others.find((place) => !isAmong(details, place));
}
