// No list has every kind of id. Where another id goes by the field's own noun and this one does not, that one is meant.
import { placesOfId } from "../records/record-of";
import { fieldsOf } from "../records/record-fields";
import type { Node } from "../results/index-results";
import { fieldWords } from "../text/field-words";
import { stem, wordsOfName } from "../text/names";
import { wholeOf } from "../text/parts";
import { locationOf, textBefore, type Place } from "../text/passage";
import { isListed } from "../text/tell-language";
import { shown, warn } from "../warnings";
import type { Around, Held, RoleDoubt } from "./held";
import { kindsOfField, labelBefore, nameInResult } from "./other-kind";
import { idleRivalsIn } from "./rivals-at";

const MOST_MESSAGES = 4;

/** The noun of `claim_id` or `claimNumber`. Other names have none. */
function nounOf(name: string): string | undefined {
  const words = wordsOfName(name);
  return words.length > 1 && fieldWords.end("code", words.join(" ")) ? stem(words.at(-2) ?? "") : undefined;
}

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
  const isOwn = (place: Node): boolean => wordsOfName(nameInResult(place, index)).map(stem).includes(noun);
  const isId = fieldWords.end("code", wordsOfName(node.name).join(" "));
  return isId && !isOwn(node) && hasIdOf(noun, node) && !placesOfId(sought, index).some(isOwn);
}

function wordBefore(place: Place): string {
  return stem(/(\p{L}+):? #?$/u.exec(textBefore(place, 30))?.[1] ?? "");
}

/** "Policy 4471, claim 2033", and the draft has the policy's number for the claim's. */
function namedInstead(noun: string, value: Held, around: Around): Place | undefined {
  const isNamedOtherwise = (place: Place): boolean => {
    const word = wordBefore(place);
    return word.length > 3 && word !== noun && !isListed(word);
  };
  const [mention] = value.mentions;
  if (!mention || !value.mentions.every(isNamedOtherwise)) return undefined;
  // In another language the noun is known only by its kind, which the value's own word must then lack.
  const kinds = labelBefore(mention) ? [] : kindsOfField(value.sought);
  const { passages } = around.index.user();
  return passages
    .slice(passages.indexOf(mention.passage))
    .slice(-MOST_MESSAGES)
    .flatMap((passage) => idleRivalsIn(wholeOf(passage), { value, mention }, around))
    .find((rival) => wordBefore(rival) === noun || kinds.some((kind) => kind === labelBefore(rival)?.kind));
}

export const namesake: RoleDoubt = (value, around) => {
  const { sought, node } = value;
  const noun = /\d/.test(sought.text) ? nounOf(sought.name) : undefined;
  if (noun === undefined) return null;
  if (node) {
    const isOther = isOtherInResult(noun, value, node, around);
    return isOther ? warn("other_kind", { words: shown(nameInResult(node, around.index)) }) : null;
  }
  const rival = namedInstead(noun, value, around);
  return rival ? warn("other_role", undefined, locationOf(rival)) : null;
};
