import type { Json, JsonObject } from "@/lib/contract/json";
import { toSegments } from "@/lib/contract/pointer";

export interface Edit {
  pointer: string;
  /** Undefined removes the field, or the last item of a list. A list can gain an item right after its last. */
  value: Json | undefined;
}

type Container = JsonObject | Json[];

const INDEX = /^(0|[1-9]\d*)$/;

/** Makes the edits in order, on a copy. `misfits` are the pointers for which the document has no place. */
export function editDocument(root: JsonObject, edits: readonly Edit[]): { document: JsonObject; misfits: string[] } {
  if (edits.length === 0) return { document: root, misfits: [] };
  const document = { ...root };
  const copies = new Set<Json>([document]);
  const misfits = edits.filter((edit) => !makeEdit(document, edit, copies)).map((edit) => edit.pointer);
  return { document, misfits };
}

function makeEdit(root: JsonObject, { pointer, value }: Edit, copies: Set<Json>): boolean {
  const segments = toSegments(pointer);
  const last = segments.pop() ?? "";
  let container: Container = root;
  for (const segment of segments) {
    const child: Json = read(container, segment) ?? null;
    if (child === null && value === undefined) return true;
    if (typeof child !== "object") return false;
    const copy: Container = child !== null && copies.has(child) ? child : shallowCopy(child ?? {});
    if (!write(container, segment, copy)) return false;
    copies.add(copy);
    container = copy;
  }
  if (value === undefined) return remove(container, last);
  if (Array.isArray(container) && last === String(container.length)) container.push(value);
  return write(container, last, value);
}

function shallowCopy(container: Container): Container {
  return Array.isArray(container) ? [...container] : { ...container };
}

function read(container: Container, key: string): Json | undefined {
  if (Array.isArray(container)) return INDEX.test(key) ? container[Number(key)] : undefined;
  return Object.hasOwn(container, key) ? container[key] : undefined;
}

function write(container: Container, key: string, value: Json): boolean {
  if (Array.isArray(container) && read(container, key) === undefined) return false;
  // Assigning to `__proto__` would set the prototype.
  Object.defineProperty(container, key, { value, enumerable: true, writable: true, configurable: true });
  return true;
}

/** Only a list's last item can go: any other would move the items after it to other slots. */
function remove(container: Container, key: string): boolean {
  if (read(container, key) === undefined) return true;
  if (!Array.isArray(container)) return Reflect.deleteProperty(container, key);
  if (Number(key) !== container.length - 1) return false;
  container.pop();
  return true;
}
