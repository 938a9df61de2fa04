import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";
import { childPointer, valueAt } from "@/lib/contract/pointer";
import { rememberByIdentity } from "../remember";

/** The pointer of each subschema that has a name, by the reference that would name it. */
const namesIn = rememberByIdentity((root: JsonObject) => {
  const names = new Map<string, string>();
  const visit = (value: Json, pointer: string): void => {
    if (typeof value !== "object" || value === null) return;
    if (isJsonObject(value)) {
      const anchor = value.$anchor ?? value.$dynamicAnchor;
      if (typeof anchor === "string") names.set(`#${anchor}`, pointer);
      if (typeof value.$id === "string") names.set(value.$id.replace(/#$/, ""), pointer);
    }
    for (const [key, child] of Object.entries(value)) visit(child, childPointer(pointer, key));
  };
  visit(root, "");
  return names;
});

/** The pointer of the subschema that a `$ref` names, or null if it is not in this schema. Nothing is ever fetched. */
export function resolveReference(root: JsonObject, reference: string): string | null {
  const [address = "", fragment = ""] = reference.split("#");
  const base = address === "" ? "" : namesIn(root).get(address);
  if (base === undefined) return null;
  if (fragment !== "" && !fragment.startsWith("/")) return namesIn(root).get(`#${fragment}`) ?? null;
  const pointer = base + percentDecoded(fragment);
  return valueAt(root, pointer) === undefined ? null : pointer;
}

function percentDecoded(fragment: string): string {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}
