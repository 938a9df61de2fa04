import type { Slot, Source } from "@/lib/contract/slot";

export type SourceName = Source | "catalogue" | "default" | "zone";

/** The API calls all that was settled beforehand `preset`. To a reviewer that word means a saved preset alone. */
export function sourceName({ id, location }: Pick<Slot, "id" | "location">, source: Source): SourceName {
  if (source !== "preset") return source;
  if (id === "intent:tool") return "catalogue";
  if (location && "default" in location) return "default";
  return location && "submission" in location ? "zone" : source;
}
