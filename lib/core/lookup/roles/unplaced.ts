import { shapeOf } from "../doubt/rivals";
import { fieldWords } from "../text/field-words";
import { nearness } from "../text/nearness";
import { warn } from "../warnings";
import type { Held, RoleDoubt } from "./held";

/** Fields that a preposition places, and that `reversed` checks. */
const DIRECTED = ["origin", "destination", "replacement"] as const;
const ENDS_IN_PREPOSITION = / (?!id)\p{L}{2}$/u;

/** Two people, or two ids of one series. */
function areAlike(a: Held, b: Held): boolean {
  if ([a, b].every(({ sought }) => fieldWords.end("someone", sought.name))) return true;
  const [first = "", second = ""] = [a, b].map(({ sought }) => sought.text.toLowerCase());
  const series = /^\p{L}+\W?(?=\d)/u.exec(first)?.[0];
  return series !== undefined && second.startsWith(series) && shapeOf(first) === shapeOf(second);
}

function isPlaced({ sought, mentions }: Held, other: Held): boolean {
  if (DIRECTED.some((kind) => fieldWords.hold(kind, sought.name)) || ENDS_IN_PREPOSITION.test(sought.name)) return true;
  const telling = sought.stems.filter((word) => !other.sought.stems.includes(word));
  return mentions.some((mention) => nearness(mention, telling) > 0);
}

/** "Olivia reports to Kwame": no word says which is the `employee` and which the `manager`, so either may be wrong. */
export const unplaced: RoleDoubt = (value, { beside, doing }) => {
  const [mention] = value.mentions;
  const isOpen = (other: Held): boolean =>
    other.mentions[0]?.passage === mention?.passage &&
    other.sought.name !== value.sought.name &&
    other.sought.text !== value.sought.text &&
    areAlike(value, other) &&
    !isPlaced(value, other) &&
    !isPlaced(other, value);
  return mention && beside.some(isOpen) && doing().actions.some((action) => action !== "look")
    ? warn("other_role")
    : null;
};
