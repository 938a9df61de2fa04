import { isInExample, namesExample } from "../results/examples";
import { isId } from "../results/most-telling";
import { fieldWords } from "../text/field-words";
import { wholeOf } from "../text/parts";
import { warn } from "../warnings";
import type { Around, Held, RoleDoubt } from "./held";
import { idleRivalsIn, isOnlyExample } from "./rivals-at";

/** How programs and exports write that there is nothing. */
const NOTHING = /^(?:null|none|nil|undefined|nan|n\/a)$/i;

/** "null" as text, from a JSON null or from "Defaults to None". One that the schema offers or quotes is a value. */
export const absence: RoleDoubt = ({ sought, hit, node }) => {
  const { value, text, members, about, field } = sought;
  if (
    typeof value !== "string" ||
    !(NOTHING.test(text) || (node && fieldWords.are("missing", text.toLowerCase()))) ||
    members.includes(value)
  )
    return null;
  const isOffered = field?.schema.default === value || new RegExp(`['"]${text}['"]`, "i").test(about);
  const isAbsent = node?.value === null || (!isOffered && (node !== undefined || "default" in hit.location));
  return isAbsent ? warn("absence") : null;
};

/** "The docs show a sample like AB-00, and mine is AB-71." With no other beside it, an example is a suggestion. */
function isBesideRealOne(value: Held, around: Around): boolean {
  const [mention] = value.mentions;
  if (!mention || !isId(value.sought) || !value.mentions.every(isOnlyExample)) return false;
  return idleRivalsIn(wholeOf(mention.passage), { value, mention }, around).length > 0;
}

/** A tool that works on examples may take one. */
export const example: RoleDoubt = (value, around) => {
  const isExample = value.node ? isInExample(value.node) : isBesideRealOne(value, around);
  return isExample && !namesExample(value.sought.name) ? warn("example") : null;
};
