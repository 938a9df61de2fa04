// No list has every kind of id. Where another id goes by the field's own noun and this one does not, that one is meant.
import { isJsonObject } from "@/lib/contract/json";
import { EVERY_LANGUAGE, typingsOf } from "@/lib/core/languages/vocabulary";
import { rememberByText } from "@/lib/core/remember";
import { textOf } from "@/lib/core/request/clauses";
import { placesOfId } from "../records/record-of";
import { fieldsOf } from "../records/record-fields";
import { traitsOf } from "../records/traits";
import { pointerOf, type Node } from "../results/index-results";
import { fieldWords } from "../text/field-words";
import { spacedName, stem, stemsOfName, wordsOfName } from "../text/names";
import { wholeOf } from "../text/parts";
import { locationOf, textBefore, type Passage, type Place } from "../text/passage";
import { endingIn } from "../text/patterns";
import { matchesOf, spanOf } from "../text/reader";
import { matcher } from "../text/role-words";
import { isListed } from "../text/tell-language";
import { shown, warn } from "../warnings";
import { MOST_WEIGHED } from "./asked-instead";
import type { Around, Held, RoleDoubt } from "./held";
import { kindsOfField, labelBefore, nameInResult } from "./other-kind";
import { idleRivalsIn, isIdle } from "./rivals-at";

const MOST_MESSAGES = 4;

const isNumberLabel = matcher((_, { numbers }) => endingIn(numbers.labels));

const NUMBER = `(?=.{4})${EVERY_LANGUAGE.roles.numbered}`;
const COMPOUND = new RegExp(`^(\\p{L}{3,}?)s?${NUMBER}$|^${NUMBER} (?:\\S+ )?(\\p{L}+)$`, "u");

/** The noun of `claim_id`, `zaaknummer` or `numero_licencia`. Other names have none. */
const nounOf = rememberByText(2_000, (name): string | undefined => {
  const words = wordsOfName(name);
  if (words.length > 1 && fieldWords.end("code", words.join(" "))) return stem(words.at(-2) ?? "");
  return COMPOUND.exec(words.join(" "))?.slice(1).find(Boolean);
});

/** Whether the record, or the one around it, has an id under the noun: `claimId`, `claim.id` or `claims.0.id`. */
function hasIdOf(noun: string, { parent }: Node): boolean {
  const records = [parent, parent?.parent].filter((record) => record && !Array.isArray(record.value));
  return records
    .flatMap((record) => fieldsOf(record?.value ?? null))
    .some(
      ({ path, value }) => value !== null && path.toLowerCase().includes(noun.slice(0, -1)) && nounOf(path) === noun,
    );
}

function isOtherInResult(noun: string, { sought }: Held, node: Node, { index }: Around): boolean {
  const isOwn = (place: Node): boolean =>
    nounOf(place.name) === noun || wordsOfName(nameInResult(place, index)).map(stem).includes(noun);
  return !isOwn(node) && hasIdOf(noun, node) && !placesOfId(sought, index).some(isOwn);
}

/** The id of something that hangs on the record, as `guardian.id` does, where nobody spoke of that thing. */
function isOfBystander({ sought }: Held, { name, parent }: Node, { index, doing }: Around): boolean {
  const record = parent?.parent?.value;
  if (!parent || !isJsonObject(record) || /\d/.test(parent.name) || !fieldWords.end("code", spacedName(name)))
    return false;
  const isSpokenOf = (holder: string): boolean =>
    stemsOfName(holder).some(
      (word) =>
        `${sought.name} ${sought.about} ${doing().stems.join(" ")}`.includes(word) ||
        index.user().places(word).length > 0,
    );
  const hasOther = fieldsOf(record).some(({ path, name: key, value }) => {
    const [holder = "", ...rest] = path.split(".");
    return (
      key === name && String(value) !== sought.text && (rest.length === 0 || (rest.length === 1 && isSpokenOf(holder)))
    );
  });
  return (
    hasOther &&
    !isSpokenOf(parent.name) &&
    traitsOf([parent.value], index.user())
      .flat()
      .every(({ isWhole }) => !isWhole)
  );
}

function wordBefore(place: Place): string {
  const word = /(\p{L}+)(?::|, \p{L}{2,3})? #?$/u.exec(textBefore(place, 30))?.[1] ?? "";
  return nounOf(word) ?? stem(word);
}

/** "Plot 4471, permit 2033", and the draft has the plot's number for the permit's. */
function namedInstead(nouns: string[], value: Held, around: Around): Place | "unread" | undefined {
  const isNoun = (word: string): boolean => typingsOf(word).some((typing) => nouns.includes(typing));
  const isNamedOtherwise = (place: Place): boolean => {
    const word = wordBefore(place);
    const label = labelBefore(place);
    if (label) return !nouns.some((noun) => textOf(label.words).includes(noun));
    return word.length > 3 && !isNoun(word) && (!isListed(word) || isNumberLabel(place.passage, word));
  };
  const [mention] = value.mentions;
  if (!mention || !value.mentions.every(isNamedOtherwise)) return undefined;
  if (around.rows.size > MOST_WEIGHED) return "unread";
  // In another language the noun is known only by its kind, which the value's own word must then lack.
  const kinds = labelBefore(mention) ? [] : kindsOfField(value.sought);
  const [{ passages }, said] = [around.index.user(), { value, mention }];
  // A room has three digits and a booking five, so neither is the other's rival by its shape.
  const longerNumbersIn = (passage: Passage): Place[] =>
    (/^\d{1,3}$/.test(value.sought.text) ? matchesOf(/\b\d{4,}\b/g, passage.text).slice(0, MOST_WEIGHED) : [])
      .map((match) => ({ passage, ...spanOf(match) }))
      .filter((number) => isIdle(number, said, around));
  return passages
    .slice(passages.indexOf(mention.passage))
    .slice(-MOST_MESSAGES)
    .flatMap((passage) => [...idleRivalsIn(wholeOf(passage), said, around), ...longerNumbersIn(passage)])
    .find((rival) => isNoun(wordBefore(rival)) || kinds.some((kind) => kind === labelBefore(rival)?.kind));
}

export const namesake: RoleDoubt = (value, around) => {
  const { sought, node } = value;
  if (!/\d/.test(sought.text)) return null;
  const noun = nounOf(sought.name);
  if (node) {
    const isOther =
      (noun !== undefined && isOtherInResult(noun, value, node, around)) || isOfBystander(value, node, around);
    return isOther
      ? warn("other_kind", {
          words: shown(
            pointerOf(node)
              .split("/")
              .slice(-2)
              .join(".")
              .replace(/^\d*\./, ""),
          ),
        })
      : null;
  }
  // The description may have the noun in the user's language.
  const nouns = [noun, nounOf(sought.about.split(/[.,;:(]/, 1)[0] ?? "")].filter((it) => it !== undefined);
  const rival = nouns.length > 0 ? namedInstead(nouns, value, around) : undefined;
  if (rival === "unread") return warn("unread");
  return rival ? warn("other_role", undefined, locationOf(rival)) : null;
};
