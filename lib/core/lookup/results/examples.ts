import { rememberByText } from "@/lib/core/remember";
import { fieldWords } from "../text/field-words";
import { spacedName } from "../text/names";
import type { Node } from "./index-results";

export const namesExample = rememberByText(2000, (name) => fieldWords.hold("example", spacedName(name)));

export function isInExample(node: Node | null): boolean {
  return node !== null && (namesExample(node.name) || isInExample(node.parent));
}
