import { ISO_DAY } from "../calendar/days";
import { sidesOf } from "../doubt/bounds";
import type { SearchValue } from "../search-value";
import { fieldWords } from "../text/field-words";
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

/** A start after its end, or a route the wrong way round. */
export const reversed: RoleDoubt = (value, { beside }) => {
  const { sought } = value;
  const endsBefore = (end: Held): boolean =>
    isOnly("upper", end.sought) && end.sought.text.slice(0, 10) < sought.text.slice(0, 10);
  const comesFirst = (end: Held): boolean =>
    fieldWords.hold("destination", end.sought.name) && leadsTo(end, value) && !leadsTo(value, end);
  const isReversed =
    (isOnly("lower", sought) && beside.some(endsBefore)) ||
    (fieldWords.hold("origin", sought.name) && beside.some(comesFirst));
  return isReversed ? warn("other_role") : null;
};
