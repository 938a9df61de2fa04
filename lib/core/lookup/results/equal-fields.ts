import { keyOfNumeral, shiftKey } from "../numbers/decimal";
import { measureOf } from "../numbers/measure";
import { toSearchValue, type SearchValue } from "../search-value";
import { wordsOfName } from "../text/names";
import type { Fields, Node } from "./index-results";
import { isRelated } from "./says-little";
import { wholeValueKeys } from "./whole-value";

/** Of a value that stands in very many fields, the oldest and the newest this many are tried. */
const MOST_TRIES = 100;

function under(key: string, { byValue }: Fields): Node[] {
  const nodes = byValue.get(key) ?? [];
  return nodes.length <= 2 * MOST_TRIES ? nodes : [...nodes.slice(0, MOST_TRIES), ...nodes.slice(-MOST_TRIES)];
}

function isInCents({ name }: Node): boolean {
  return (
    /cent|pence|minor/i.test(name) && wordsOfName(name).some((word) => /^(?:cents?|centen|pence|minor)$/.test(word))
  );
}

/** The fields whose whole value is the one sought, oldest first. */
export function fieldsEqualTo(sought: SearchValue, fields: Fields): Node[] {
  const numeral = keyOfNumeral(sought.text);
  const measure = numeral === null ? null : measureOf(sought);
  let nodes = [...new Set(wholeValueKeys(sought.value, sought.name).flatMap((key) => under(key, fields)))];
  // A field that is nearly all padding would be slow to compare, again for each slot.
  nodes = nodes.filter(({ value }) => typeof value !== "string" || value.length < 2 * sought.text.length + 200);
  // Version 1.10 is not 1.1.
  if (measure?.kind === "code") nodes = nodes.filter(({ value }) => String(value).trim() === sought.text);
  if (numeral !== null && measure?.kind === "money") {
    const amount = toSearchValue(sought.value, sought.field && { ...sought.field, name: "amount" });
    const converted = under(shiftKey(numeral, measure.cents ? -2 : 2), fields).filter((node) =>
      // A whole number may be in cents already, so only one with decimals is surely in euros or dollars.
      measure.cents
        ? !isInCents(node) && String(node.value).includes(".") && isRelated(amount, node, "")
        : isInCents(node),
    );
    nodes = [...nodes.filter((node) => measure.cents || !isInCents(node)), ...converted];
  }
  return nodes.sort((a, b) => a.position - b.position);
}
