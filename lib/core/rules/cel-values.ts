import { EvaluationError } from "@marcbachmann/cel-js";
import type { Json } from "@/lib/contract/json";
import { toSegments } from "@/lib/contract/pointer";

/** Objects become Maps: the library would take a key named `constructor` for the object's class. */
export function toCel(value: Json): unknown {
  if (Array.isArray(value)) return value.map(toCel);
  if (typeof value !== "object" || value === null) return value;
  return new Map(Object.entries(value).map(([key, child]) => [key, toCel(child)]));
}

/** A map that works out, or refuses, each value when it is read. */
export function readOnDemand(
  map: Map<string, unknown>,
  read: (key: string, stored: unknown) => unknown,
): Map<string, unknown> {
  return Object.assign(map, { get: (key: string) => read(key, Map.prototype.get.call(map, key)) });
}

/** Of no CEL type, so that nothing compares equal or unequal to it. */
class Unknown {
  constructor(readonly pointer: string) {}
}

function refuseUnknown(stored: unknown): unknown {
  if (stored instanceof Unknown) throw new EvaluationError(`${stored.pointer} is not known yet`);
  return stored;
}

/**
 * The arguments, in which reading an unknown one fails. Were it simply absent, `has(args.to)` would be false and could
 * block, for good, a call that one answer would clear.
 */
export function toCelArguments(args: Json, unknown: readonly string[]): unknown {
  const root = toCel(args);
  for (const pointer of unknown) {
    const segments = toSegments(pointer);
    const key = segments.pop() ?? "";
    const parent = segments.reduce(childOf, root);
    const marker = new Unknown(pointer);
    if (parent instanceof Map) readOnDemand(parent.set(key, marker), (_, stored) => refuseUnknown(stored));
    else if (Array.isArray(parent) && Number(key) < parent.length) {
      Object.defineProperty(parent, Number(key), { get: () => refuseUnknown(marker) });
    }
  }
  return root;
}

function childOf(parent: unknown, key: string): unknown {
  if (parent instanceof Map) return Map.prototype.get.call(parent, key);
  return Array.isArray(parent) ? Object.getOwnPropertyDescriptor(parent, Number(key))?.value : undefined;
}
