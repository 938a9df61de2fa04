// Which of two fields a word belongs in, where no label says so: "jazz" and "kitchen" for a genre and a room.
import { textOf } from "@/lib/core/request/clauses";
import { spellingsOfUnit } from "../numbers/units";
import { fieldsEqualTo } from "../results/equal-fields";
import { isRelated } from "../results/says-little";
import type { SearchValue } from "../search-value";
import { isShownFor } from "../spellings/member";
import { fieldWords } from "../text/field-words";
import { partOf } from "../text/parts";
import { textBefore, textBetween, type Place } from "../text/passage";
import { endingIn, startingWith } from "../text/patterns";
import { hasDeterminer, matcher } from "../text/role-words";
import { seriesNamedBy, seriesOf } from "../text/series";
import type { Around, Held } from "./held";
import { followsLastWordOf, isAfterTo } from "./rank";

/** One word in one field, beside the other word in the other field. */
interface Placing {
  word: Held;
  field: SearchValue;
  other: Held;
  rest: SearchValue;
}

/** Whether something speaks for the word in that field. */
type Sign = (placing: Placing, around: Around) => boolean;

const PROSE = ["title", "text"] as const;

const isAfterPlacing = matcher(({ placing, determiners }) => endingIn(`${placing}(?: ${determiners})? ?["']?`));
const isAfterAbout = matcher(({ about, determiners }) => endingIn(`${about}(?: ${determiners})? ?["']?`));
const isDeterminer = matcher(({ determiners }) => new RegExp(`^${determiners}$`));
const isBeforeAdjunct = matcher(({ leads }, { grammar }) => startingWith(`["']? ?(?!${grammar.to} )${leads}`));
const isParticle = matcher((_, { phrasing }) => new RegExp(`^${phrasing.everyday}$`));

const isItsExample: Sign = ({ word, field }) => isShownFor(field, word.sought.text);

const isInResults: Sign = ({ word, field }, { index }) =>
  fieldsEqualTo(word.sought, index.results().returned).some((node) => isRelated(field, node, ""));

const isOfItsSeries: Sign = ({ word, field }) =>
  seriesNamedBy(field.name).some((series) => seriesOf(word.sought.text).includes(series));

/** A unit, an "off", or a word that only its field makes sense of, as "dollars" for `usd`. */
const isOfItsKind: Sign = ({ word: { sought, mentions }, field }) =>
  (field === sought && mentions.some((it) => !textOf(it).startsWith(sought.text.slice(0, 2).toLowerCase()))) ||
  (fieldWords.hold("unit", field.name) && spellingsOfUnit(sought.text).length > 0) ||
  (fieldWords.end("switch", field.name) && mentions.some((it) => isParticle(it.passage, textOf(it))));

/** "Install numpy with pip": the tool's own verb leads to what `install_package` is named for. Not so "feed hay to". */
const isItsObject: Sign = ({ word, field, rest }, { doing }) => {
  const { stems, object } = doing();
  const followsVerb = (mention: Place): boolean => {
    const [last = "", previous] = textBefore(mention, 40)
      .replace(/ ["']?$/, "")
      .split(" ")
      .reverse();
    return last === stems[0] || (previous === stems[0] && isDeterminer(mention.passage, last));
  };
  const isObject = (mention: Place): boolean =>
    followsVerb(mention) && isBeforeAdjunct(mention.passage, textOf({ ...partOf(mention), start: mention.end }));
  return field.stems[0] === object && rest.stems[0] !== object && word.mentions.some(isObject);
};

/** -1 for a field that takes no prose. */
function proseRank({ name }: SearchValue): number {
  return PROSE.findLastIndex((kind) => fieldWords.end(kind, name));
}

/** "Add milk to groceries": the list or the room follows its preposition, unless the tool acts on that very thing. */
const isWhereItGoes: Sign = ({ word, field, rest }, { doing }) => {
  const isPlace = (it: SearchValue): boolean => fieldWords.hold("setting", it.name) && it.stems[0] !== doing().object;
  const isLedTo = (mention: Place): boolean => {
    const before = textBefore(mention, 24);
    // In a change, "to" leads to the new value.
    return (
      isAfterPlacing(mention.passage, before) &&
      !(doing().actions.includes("change") && isAfterTo(mention.passage, before))
    );
  };
  return (
    !isPlace(rest) &&
    (isPlace(field) || (proseRank(field) < 0 && fieldWords.end("title", rest.name))) &&
    word.mentions.some(isLedTo)
  );
};

const isItsTopic: Sign = ({ word, field }) =>
  fieldWords.end("topic", field.name) && word.mentions.some((it) => isAfterAbout(it.passage, textBefore(it, 24)));

/** "Send mom hugs": with no preposition, the one who gets something comes first. */
const isItsRecipient: Sign = ({ word, field, other }) => {
  const [[own], [next]] = [word.mentions, other.mentions];
  if (!own || own.passage !== next?.passage || own.start > next.start) return false;
  const between = textBetween(own, next).trim();
  const isBare = (between === "" || isDeterminer(own.passage, between)) && !hasDeterminer(own);
  return isBare && (fieldWords.hold("destination", field.name) || fieldWords.end("someone", field.name));
};

const followsItsLastWord: Sign = ({ word, field }) => word.mentions.some((it) => followsLastWordOf(field.name, it));

/** A value comes after its key, and the name of a repository after its owner's. */
const isInOrder: Sign = ({ word, field, other }) => {
  const [[own], [first]] = [word.mentions, other.mentions];
  if (!own || own.passage !== first?.passage || own.start < first.start) return false;
  const between = textBetween(first, own);
  if (between === "/") return field === word.sought;
  return fieldWords.are("ofKey", field.name) && !/ .* .* /.test(between);
};

/** A text is longer than its title, and either is longer than a label. */
const isProse: Sign = ({ word, field, other, rest }) =>
  proseRank(field) > proseRank(rest) && word.sought.text.split(" ").length > other.sought.text.split(" ").length;

/** The surest first. */
const SIGNS: Sign[] = [
  isItsExample,
  isInResults,
  isOfItsSeries,
  isOfItsKind,
  followsItsLastWord,
  isItsObject,
  isItsTopic,
  isWhereItGoes,
  isItsRecipient,
  isInOrder,
  isProse,
];

/** Whether two words are in the fields that they belong in. Null where nothing tells. */
export function belongAsDrafted(a: Held, b: Held, around: Around): boolean | null {
  for (const sign of SIGNS) {
    const count = (first: Held, second: Held): number =>
      Number(sign({ word: first, field: a.sought, other: second, rest: b.sought }, around)) +
      Number(sign({ word: second, field: b.sought, other: first, rest: a.sought }, around));
    const lead = count(a, b) - count(b, a);
    if (lead !== 0) return lead > 0;
  }
  return null;
}
