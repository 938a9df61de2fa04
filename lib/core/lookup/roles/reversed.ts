import { ISO_DAY } from "../calendar/days";
import { sidesOf } from "../doubt/bounds";
import type { SearchValue } from "../search-value";
import { fieldWords } from "../text/field-words";
import { partAt, partsOf } from "../text/parts";
import { textBefore } from "../text/passage";
import { warn } from "../warnings";
import type { Held, RoleDoubt } from "./held";

function isOnly(side: "lower" | "upper", sought: SearchValue): boolean {
  return ISO_DAY.test(sought.text) && sidesOf(sought).join() === side;
}

/** Whether the user wrote the two as a route, in this order: "Riga - Oslo". */
function leadsTo(from: Held, to: Held): boolean {
  return from.mentions.some(({ passage, end }) =>
    to.mentions.some(
      (other) => other.passage === passage && /^ ?(?:[-–→>]|->) ?$/.test(passage.text.slice(end, other.start)),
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

/** A start after its end, a route the wrong way round, or two values in each other's field. */
export const reversed: RoleDoubt = (value, { beside }) => {
  const { sought } = value;
  const endsBefore = (end: Held): boolean =>
    isOnly("upper", end.sought) && end.sought.text.slice(0, 10) < sought.text.slice(0, 10);
  const comesFirst = (end: Held): boolean =>
    fieldWords.hold("destination", end.sought.name) && leadsTo(end, value) && !leadsTo(value, end);
  const isReversed =
    (isOnly("lower", sought) && beside.some(endsBefore)) ||
    (fieldWords.hold("origin", sought.name) && beside.some(comesFirst)) ||
    beside.some((other) => areSwapped(value, other));
  return isReversed ? warn("other_role") : null;
};
