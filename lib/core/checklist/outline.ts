import type { JsonObject } from "@/lib/contract/json";
import { childPointer } from "@/lib/contract/pointer";
import { rememberByIdentity } from "../remember";
import { namedSchemasOf, propertyOf, schemasOf, textsOf } from "../schema/keywords";
import { mergeSchemas } from "../schema/merge-schemas";
import { everyPart, flatten } from "../schema/parts";
import { wordingOf, type Wording } from "./field-at";
import { labelsOf, type Label } from "./labels";
import type { Checklist } from "./read-checklist";

/** A field as the schema alone gives it, with no call at hand: every branch of a union counts. */
export interface Outline {
  checklist: Checklist;
  /** `*` stands for any item of a list. */
  pointer: string;
  key: string;
  parent: Outline | null;
  inList: boolean;
  assigned: JsonObject[];
  parts: JsonObject[];
  required: boolean;
  confirmed: boolean;
  labels: Label[];
  /** It can hold fields that the schema does not name. */
  open: boolean;
}

const MAX_FIELDS = 1000;

export const outlineOf = rememberByIdentity((checklist: Checklist) =>
  outline(checklist, null, "", [checklist.schema.root]),
);

export const outlineUnder = rememberByIdentity((parent: Outline): Outline[] => {
  const { checklist, parts } = parent;
  const names = new Set(
    parts.flatMap((part) => [...namedSchemasOf(part.properties).map(([name]) => name), ...textsOf(part.required)]),
  );
  const fields = [...names].map((name) =>
    outline(
      checklist,
      parent,
      name,
      parts.flatMap((part) => schemasOf(propertyOf(part, name))),
    ),
  );
  const items = parts.flatMap((part) => [...schemasOf(part.prefixItems), ...schemasOf(part.items)]);
  const isList = items.length > 0 || parts.some((part) => textsOf(part.type).includes("array"));
  return isList ? [...fields, outline(checklist, parent, null, items)] : fields;
});

/** Each field, parents before their children. A schema that holds itself is followed once, and a huge one is cut. */
export function allFields(checklist: Checklist): { fields: Outline[]; complete: boolean } {
  const children = new Map<Outline, Outline[]>();
  const root = outlineOf(checklist);
  // Level by level, so that a cut takes the deepest fields.
  const queue = [root];
  for (const field of queue) {
    if (queue.length > MAX_FIELDS) break;
    const under = repeatsAncestor(field) ? [] : outlineUnder(field);
    children.set(field, under);
    queue.push(...under);
  }
  const inOrder = (field: Outline): Outline[] =>
    (children.get(field) ?? []).flatMap((child) => [child, ...inOrder(child)]);
  return { fields: inOrder(root), complete: children.size === queue.length };
}

/** The fields at a path, in which `*` is any segment. Null where it leads into keys that the schema does not name. */
export function outlinesAt(checklist: Checklist, segments: readonly string[]): Outline[] | null {
  let reached = [outlineOf(checklist)];
  for (const segment of segments) {
    const fits = ({ key, inList }: Outline): boolean =>
      segment === "*" || (inList ? /^\d+$/.test(segment) : key === segment);
    // Bounded, since each * on a recursive schema multiplies what is reached.
    const next = reached.flatMap(outlineUnder).filter(fits).slice(0, MAX_FIELDS);
    if (next.length === 0 && reached.some(({ open }) => open)) return null;
    reached = next;
  }
  return reached;
}

export function wordingIn({ checklist, assigned, key, inList, parent }: Outline): Wording {
  return wordingOf(mergeSchemas(checklist.schema, assigned), key, inList && parent !== null ? wordingIn(parent) : null);
}

function repeatsAncestor({ assigned, parent }: Outline): boolean {
  for (let above = parent; above !== null; above = above.parent) {
    const earlier = above.assigned;
    if (assigned.length > 0 && assigned.every((subschema) => earlier.includes(subschema))) return true;
  }
  return false;
}

/** A null key is an item of a list. */
function outline(checklist: Checklist, parent: Outline | null, key: string | null, assigned: JsonObject[]): Outline {
  const { schema, requiredFields, confirmedFields } = checklist;
  const parts = everyPart(schema, assigned);
  const labels = parts.flatMap(labelsOf);
  const has = (kind: Label["kind"], topFields: string[]): boolean =>
    labels.some((label) => label.kind === kind) || (parent?.parent === null && key !== null && topFields.includes(key));
  const isListed =
    key !== null && flatten(schema, parent?.assigned ?? []).some((part) => textsOf(part.required).includes(key));
  return {
    checklist,
    pointer: parent === null ? "" : childPointer(parent.pointer, key ?? "*"),
    key: key ?? "*",
    parent,
    inList: key === null,
    assigned,
    parts,
    required: isListed || has("required", requiredFields),
    confirmed: (parent?.confirmed ?? false) || has("confirm", confirmedFields),
    labels,
    open: isOpenEnded(parts, parent === null),
  };
}

/** JSON Schema lets any object take more keys. Only one that says so, or names none, is meant to. */
function isOpenEnded(parts: JsonObject[], isRoot: boolean): boolean {
  const some = (test: (part: JsonObject) => unknown): boolean => parts.some(test);
  if (some((part) => part.additionalProperties || part.patternProperties)) return true;
  if (isRoot || some((part) => namedSchemasOf(part.properties).length > 0 || part.additionalProperties === false)) {
    return false;
  }
  return some((part) => textsOf(part.type).includes("object")) || !some((part) => part.type ?? part.enum ?? part.const);
}
