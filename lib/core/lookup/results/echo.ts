import type { SearchValue } from "../search-value";
import { findMentions } from "../spellings/find-mentions";
import { findPhrase } from "../text/find-phrase";
import { fieldsEqualTo } from "./equal-fields";
import type { Fields } from "./index-results";
import { isRelated, saysLittle } from "./says-little";

/**
 * The position of the first call into which the agent passed this value, in any spelling, whole or inside a longer
 * text; Infinity if it never did. No result from there on can vouch for it.
 */
export function firstPassed(sought: SearchValue, passed: Fields): number {
  const wholes = fieldsEqualTo(sought, passed);
  // That the agent once passed `page: 2` says nothing about a quantity of 2.
  if (saysLittle(sought))
    return earliest(wholes.filter((node) => isRelated(sought, node, "")).map(({ position }) => position));
  const keys = passed.byKey.get(sought.text)?.slice(0, 1) ?? [];
  const anySpelling = findMentions({ ...sought, caseMatters: false, name: "", about: "" }, passed.texts());
  // Not all of a very long text is read for numbers and dates, but all of it is searched for their own spelling.
  const inside = [...anySpelling, ...(/\d/.test(sought.text) ? findPhrase(passed.texts(), sought.text) : [])];
  return earliest([...wholes, ...keys, ...inside.map(({ passage }) => passage.origin)].map(({ position }) => position));
}

function earliest(positions: number[]): number {
  return Math.min(...positions);
}

/** The positions of the calls that held this value, under whatever name. */
export function callsHolding(sought: SearchValue, passed: Fields): Set<number> {
  const inside = /\d/.test(sought.text) || sought.members.length > 0 ? findMentions(sought, passed.texts()) : [];
  const places = [...fieldsEqualTo(sought, passed), ...inside.map(({ passage }) => passage.origin)];
  return new Set(places.map(({ position }) => position));
}
