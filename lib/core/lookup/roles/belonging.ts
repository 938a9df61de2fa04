// Which of two fields a plain word belongs in, where no label says so: "jazz" and "kitchen" for a genre and a room.
import { textOf } from "@/lib/core/request/clauses";
import { spellingsOfUnit } from "../numbers/units";
import { fieldsEqualTo } from "../results/equal-fields";
import { isRelated } from "../results/says-little";
import type { SearchValue } from "../search-value";
import { fieldWords } from "../text/field-words";
import { partOf } from "../text/parts";
import { textBefore, textBetween, type Place } from "../text/passage";
import { endingIn, wholeWords } from "../text/patterns";
import { matcher } from "../text/role-words";
import { seriesNamedBy, seriesOf } from "../text/series";
import { isWholeToken } from "../text/token-edges";
import type { Around, Held } from "./held";

/** Whether a word is a sign for a field. `rest` is the other field. */
type Sign = (word: Held, field: SearchValue, rest: SearchValue, around: Around) => boolean;

const isAfterPlacing = matcher(({ placing, determiners }) => endingIn(`${placing}(?: ${determiners})? ?["']?`));
const isDeterminer = matcher(({ determiners }) => new RegExp(`^${determiners}$`));
const goesTo = matcher((_, { grammar }) => wholeWords(grammar.to));

const isDescribed: Sign = ({ sought: { text } }, { about }) => {
  const at = about.indexOf(text);
  return at >= 0 && isWholeToken(about, at, at + text.length);
};

const isInResults: Sign = ({ sought }, field, _, { index }) =>
  fieldsEqualTo(sought, index.results().returned).some((node) => isRelated(field, node, ""));

const isOfItsSeries: Sign = ({ sought }, { name }) =>
  seriesNamedBy(name).some((series) => seriesOf(sought.text).includes(series));

/** A unit, or a word that only its field's kind makes sense of, as "dollars" for `usd`. */
const isOfItsKind: Sign = ({ sought, mentions }, field) =>
  (field === sought && mentions.some(({ readAs }) => readAs !== undefined)) ||
  (fieldWords.hold("unit", field.name) && spellingsOfUnit(sought.text).length > 0);

function isSetting({ name }: SearchValue): boolean {
  return fieldWords.end("setting", name) || fieldWords.end("choice", name) || seriesNamedBy(name).length > 0;
}

/** "Add milk to groceries": what is put somewhere comes first, and the list or the room follows its preposition. */
const isWhereItGoes: Sign = ({ mentions }, field, rest) =>
  isSetting(field) && !isSetting(rest) && mentions.some((it) => isAfterPlacing(it.passage, textBefore(it, 24)));

/** "Install numpy with pip": the tool's own verb leads to the thing that `install_package` is named for. */
const isItsObject: Sign = ({ mentions }, { stems: [noun = ""] }, rest, { doing }) => {
  const [verb = "", ...nouns] = doing().stems;
  const follows = (mention: Place): boolean => {
    const lead = textBefore(mention, 40).replace(/["']$/, "");
    const [last = "", previous = ""] = lead.trimEnd().split(" ").reverse();
    const onward = textOf({ ...partOf(mention), start: mention.end });
    // In "feed carrots to the goat", the animal is not what the verb leads to.
    if (goesTo(mention.passage, onward)) return false;
    return last === verb || (previous === verb && isDeterminer(mention.passage, last));
  };
  return nouns.includes(noun) && !nouns.includes(rest.stems[0] ?? "") && mentions.some(follows);
};

/** The surest first. */
const SIGNS: Sign[] = [isDescribed, isInResults, isOfItsSeries, isOfItsKind, isWhereItGoes, isItsObject];

/** Whether two plain words are in the fields that they belong in. Null where nothing tells. */
export function belongAsDrafted(a: Held, b: Held, around: Around): boolean | null {
  // The halves of "acme/widgets" are found by their place.
  if (a.mentions.some((own) => b.mentions.some((it) => it.passage === own.passage && textBetween(own, it) === "/")))
    return true;
  for (const sign of SIGNS) {
    const count = (first: Held, second: Held): number =>
      Number(sign(first, a.sought, b.sought, around)) + Number(sign(second, b.sought, a.sought, around));
    const lead = count(a, b) - count(b, a);
    if (lead !== 0) return lead > 0;
  }
  return null;
}
