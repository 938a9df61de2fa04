import { rememberByText } from "@/lib/core/remember";
import type { Node } from "../results/index-results";
import { fieldWords } from "../text/field-words";
import { spacedName } from "../text/names";
import { warn } from "../warnings";
import type { RoleDoubt } from "./held";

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

const namesExample = rememberByText(2000, (name) => fieldWords.hold("example", spacedName(name)));

export function isInExample(node: Node | null): boolean {
  return node !== null && (namesExample(node.name) || isInExample(node.parent));
}

/** A tool that works on examples may take one from a result. */
export const example: RoleDoubt = ({ sought, node }) =>
  node && isInExample(node) && !namesExample(sought.name) ? warn("example") : null;
