import { EvaluationError, Optional } from "@marcbachmann/cel-js";
import type { Json } from "@/lib/contract/json";
import { toSegments } from "@/lib/contract/pointer";
import { LEFT_OUT } from "@/lib/contract/rule-evidence";
import { weigh } from "./cel-budget";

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
  // Its weights are remembered, and weighing it later would read what is unknown.
  weigh(root);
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

const SHOWN_CHARACTERS = 200;
const SHOWN_ITEMS = 10;

/** A value that an expression read, as its slot shows it: a record, a long list and a long text are cut short. */
export function shownAs(value: unknown): Json {
  if (value instanceof Optional) return value.hasValue() ? shownAs(value.value()) : null;
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? null : value.toISOString();
  if (Array.isArray(value)) {
    const items = Array.from({ length: Math.min(value.length, SHOWN_ITEMS) }, (_, index) => childOf(value, `${index}`));
    const shown = items.map((item) => (Array.isArray(item) ? LEFT_OUT : shownAs(item)));
    return value.length > SHOWN_ITEMS ? [...shown, LEFT_OUT] : shown;
  }
  if (typeof value === "bigint") return Number(value);
  if (typeof value === "string" && value.length > SHOWN_CHARACTERS) {
    return `${value.slice(0, SHOWN_CHARACTERS).toWellFormed()}…`;
  }
  const isPlain = value === null || typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
  return isPlain ? (value as Json) : LEFT_OUT;
}
