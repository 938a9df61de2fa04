import type { Json, JsonObject } from "@/lib/contract/json";
import { userWords } from "./user-words";

/** A compaction starts a new root, which names the entry that it follows. */
function parentOf(entry: JsonObject): Json | undefined {
  return entry.logicalParentUuid ?? entry.parentUuid;
}

function lineOfNewest(entries: readonly JsonObject[]): Set<Json | undefined> {
  const byId = new Map(entries.map((entry) => [entry.uuid, entry]));
  const line = new Set<Json | undefined>();
  let entry = entries.findLast(({ uuid }) => typeof uuid === "string");
  while (entry?.uuid !== undefined && !line.has(entry.uuid)) {
    line.add(entry.uuid);
    // The first prompt can be rewound too. Then two prompts have no parent.
    if (parentOf(entry) === null && line.size > 1) line.add(null);
    entry = byId.get(parentOf(entry));
  }
  return line;
}

/**
 * A transcript is a tree, and keeps the prompts that the user took back by rewinding. Only a branch with a prompt in it
 * is dropped: the results of parallel calls stand beside the newest line too.
 */
export function withoutRewound(entries: readonly JsonObject[]): JsonObject[] {
  const line = lineOfNewest(entries);
  const aside = new Set<Json | undefined>();
  const rewound = new Set<Json | undefined>();
  return entries.filter((entry) => {
    const parent = parentOf(entry);
    if (entry.uuid === undefined || line.has(entry.uuid)) return true;
    if (line.has(parent) || aside.has(parent)) aside.add(entry.uuid);
    const isPrompt = entry.type === "user" && aside.has(entry.uuid) && userWords(entry).length > 0;
    if (isPrompt || rewound.has(parent)) rewound.add(entry.uuid);
    return !rewound.has(entry.uuid);
  });
}
