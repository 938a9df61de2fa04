import type { JsonObject } from "@/lib/contract/json";

/** An object as protobuf's JSON has it, where a Python library wrote snake_case keys and a null for all that is unset. */
export function camelCased(object: JsonObject): JsonObject {
  const entries = Object.entries(object).filter(([, value]) => value !== null);
  return Object.fromEntries(
    entries.map(([key, value]) => [
      key.replace(/(?<=[a-z])_([a-z])/g, (_, first: string) => first.toUpperCase()),
      value,
    ]),
  );
}
