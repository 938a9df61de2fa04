import { onlyLooks } from "@/lib/core/request/actions";
import { ISO_DAY } from "../calendar/days";
import { sidesOf } from "../doubt/bounds";
import { rangeEndAt } from "../doubt/ranges";
import { shapeOf } from "../doubt/rivals";
import type { SearchValue } from "../search-value";
import { sentence } from "../text/clauses";
import { fieldWords } from "../text/field-words";
import { labelOf, placesOfLabel } from "../text/labels";
import { nearness } from "../text/nearness";
import { partAt, partsOf } from "../text/parts";
import { textBefore } from "../text/passage";
import { endingIn, wholeWords } from "../text/patterns";
import { matcher } from "../text/role-words";
import { warn } from "../warnings";
import type { Around, Held, RoleDoubt } from "./held";
import { followsLastWordOf, isAfterFrom, isAfterTo } from "./rank";
import { standingOf } from "./standing";

function isOnly(side: "lower" | "upper", sought: SearchValue): boolean {
  return ISO_DAY.test(sought.text) && sidesOf(sought).join() === side;
}

/** Whether the user wrote the two as a route, in this order: "Riga - Oslo". */
function leadsTo(from: Held, to: Held): boolean {
  return from.mentions.some(({ passage, end }) =>
    to.mentions.some(
      (other) => other.passage === passage && /^ ?(?:[-–>]|->) ?$/.test(passage.text.slice(end, other.start)),
    ),
  );
}

/** Whether the words that lead up to each mention name one field and not the other: "bill it to" for `billing_city`. */
function isGivenFor(field: SearchValue, other: SearchValue, { mentions }: Held): boolean {
  const telling = (own: SearchValue, rest: SearchValue): string[] =>
    own.stems.filter((word) => !rest.stems.includes(word));
  const names = (words: string[], stems: string[]): boolean =>
    stems.some((own) => words.some((word) => own.startsWith(word) || word.startsWith(own)));
  return (
    mentions.length > 0 &&
    mentions.every((mention) => {
      const start = partsOf(mention.passage)[partAt(mention)]?.start ?? 0;
      const words = textBefore(mention, Math.min(mention.start - start, 40)).match(/\p{L}{4,}/gu) ?? [];
      const long = (stems: string[]): string[] => stems.filter((word) => word.length > 3);
      return names(words, long(telling(field, other))) && !names(words, long(telling(other, field)));
    })
  );
}

function areSwapped(a: Held, b: Held): boolean {
  const isRival = a.sought.text !== b.sought.text && a.mentions[0]?.scale === b.mentions[0]?.scale;
  return isRival && b.mentions.length > 0 && isGivenFor(b.sought, a.sought, a) && isGivenFor(a.sought, b.sought, b);
}

const followsFrom = matcher((_, { grammar }) => endingIn(`${grammar.from}(?: \\S+){0,4} \\W?`));
const isCalledOld = matcher(({ outgoing, excluding, imitating }) =>
  endingIn(`(?:${outgoing}|${excluding}|${imitating})(?: \\S+){0,3} \\W?`),
);
const isCalledNew = matcher(({ incoming }) => endingIn(`${incoming}(?: \\S+){0,3} \\W?`));
const overwrites = matcher(({ overwriting }) => wholeWords(overwriting));

const ENDS = ["origin", "destination", "replaced", "replacement"] as const;

/** Whether two fields are the ends of one move, as `from_account` and `to_account`, or of one change. */
function pairOf({ sought: from }: Held, { sought: to }: Held): "move" | "change" | null {
  const isEnd = (word: string): boolean => ENDS.some((kind) => fieldWords.are(kind, word));
  const rest = ({ name }: SearchValue): string =>
    (isEnd(name) ? "" : name)
      .split(" ")
      .filter((word, at) => !isEnd(word) && (at > 0 || name.split(" ").some(isEnd)))
      .join(" ");
  const isMove = fieldWords.hold("origin", from.name) && fieldWords.hold("destination", to.name);
  const isChange = !isMove && fieldWords.start("replaced", from.name) && fieldWords.start("replacement", to.name);
  if (!(isMove || isChange) || rest(from) !== rest(to) || from.text === to.text) return null;
  return isMove ? "move" : "change";
}

/** What is given up comes before what it becomes, unless a word says which is which. */
function isBackToFront(from: Held, to: Held, around: Around): boolean {
  const [[first, ...others], [second, ...more], pair] = [from.mentions, to.mentions, pairOf(from, to)];
  if (!pair || !first || first.passage !== second?.passage || others.length + more.length > 0) return false;
  const { passage } = first;
  if (pair === "move" && overwrites(passage, sentence.before(first))) return first.start < second.start;
  const leaning = (isOld: typeof isAfterFrom, isNew: typeof isAfterTo): number => {
    const [a, b] = [first, second].map((place) => textBefore(place, 30)) as [string, string];
    return (
      Number(isNew(passage, a)) + Number(isOld(passage, b)) - Number(isOld(passage, a)) - Number(isNew(passage, b))
    );
  };
  // One preposition settles a move. In a change it may be there for another reason: "il me faut du 40".
  const byPrepositions = leaning(isAfterFrom, isAfterTo);
  const lean =
    leaning(isCalledOld, isCalledNew) ||
    (pair === "move" || Math.abs(byPrepositions) > 1 ? byPrepositions : 0) ||
    // How things are is stated, and where they are to go is asked for.
    (partAt(first) === partAt(second) ? 0 : standingOf(first, around) - standingOf(second, around));
  // Two places with other words between them may come in either order.
  const isUnmarked =
    pair === "move" &&
    /\p{L}/u.test(passage.text.slice(first.end, second.start)) &&
    !followsFrom(passage, textBefore(first, 40)) &&
    nearness(first, from.sought.stems) === 0;
  // A question about units names its answer first: "how many kilos is 5 pounds?"
  const isConversion = fieldWords.hold("unit", from.sought.name) || fieldWords.hold("currency", from.sought.name);
  return lean > 0 || (lean === 0 && !isConversion && (first.start > second.start || isUnmarked));
}

/** "Change 600 CHF into EUR" sells the first, where no word speaks of buying or selling. */
function sellsWhatIsWanted(sold: Held, bought: Held): boolean {
  const [[given], [wanted]] = [sold.mentions, bought.mentions];
  if (!given || wanted?.passage !== given.passage || given.start < wanted.start) return false;
  const senses = [...labelOf(sold.sought.name, ["selling"]).senses, ...labelOf(bought.sought.name, ["buying"]).senses];
  return (
    senses.length === 2 &&
    placesOfLabel({ words: [], senses }, given.passage).length === 0 &&
    !isAfterFrom(given.passage, textBefore(given, 30))
  );
}

/** In `duplicate_of`, the value that follows "of". */
function followsOwnWord(value: Held, other: Held): boolean {
  const { name } = value.sought;
  const follows = ({ mentions }: Held): boolean => mentions.some((mention) => followsLastWordOf(name, mention));
  return (
    !name.endsWith(" id") &&
    value.mentions.length > 0 &&
    follows(other) &&
    !follows(value) &&
    shapeOf(value.sought.text.toLowerCase()) !== null &&
    shapeOf(value.sought.text.toLowerCase()) === shapeOf(other.sought.text.toLowerCase())
  );
}

/** "From 6 to 10 April, back on the 13th", and the draft ends on the 13th. */
function endsElsewhere(end: Held, start: Held, { index, usedAt }: Around): boolean {
  if (end.mentions.length === 0 || !isOnly("upper", end.sought) || !isOnly("lower", start.sought)) return false;
  return start.mentions.slice(0, 1).some((mention) => {
    const range = rangeEndAt(mention, index.user());
    const isSameBreath = end.mentions.every(({ passage }) => passage === mention.passage);
    return isSameBreath && range?.side === "lower" && usedAt({ passage: mention.passage, ...range.other }).length === 0;
  });
}

/** A start after its end, a route the wrong way round, or two values in each other's field. */
export const reversed: RoleDoubt = (value, around) => {
  const { beside, doing } = around;
  const { sought } = value;
  const endsBefore = (end: Held): boolean =>
    isOnly("upper", end.sought) && end.sought.text.slice(0, 10) < sought.text.slice(0, 10);
  const comesFirst = (end: Held): boolean =>
    fieldWords.hold("destination", end.sought.name) && leadsTo(end, value) && !leadsTo(value, end);
  const isReversed =
    (isOnly("lower", sought) && beside.some(endsBefore)) ||
    (fieldWords.hold("origin", sought.name) && beside.some(comesFirst)) ||
    beside.some(
      (other) => areSwapped(value, other) || followsOwnWord(value, other) || endsElsewhere(value, other, around),
    ) ||
    (!onlyLooks(doing()) &&
      beside.some((other) => isBackToFront(value, other, around) || sellsWhatIsWanted(value, other)));
  return isReversed ? warn("other_role") : null;
};
