import { sameJson, type Json } from "@/lib/contract/json";
import type { ReplayedJudgement } from "@/lib/contract/replay";
import type { Case, Judgement } from "@/lib/core/case";
import { ENGINE_VERSION } from "@/lib/core/engine";
import { judge } from "@/lib/core/judge";
import type { RecordedJudgement } from "../executions/stored";

/** Equal once stored: a record has been through JSON, which drops what is undefined. */
function sameWhenStored(a: object | undefined, b: object | undefined): boolean {
  const stored = (value: object | undefined): Json => JSON.parse(JSON.stringify(value ?? null)) as Json;
  return sameJson(stored(a), stored(b));
}

/** The slots that differ in any way, even if their state is the same. */
function differingSlots(recorded: Judgement, replayed: Judgement): ReplayedJudgement["differences"] {
  const before = new Map(recorded.slots.map((slot) => [slot.id, slot]));
  const after = new Map(replayed.slots.map((slot) => [slot.id, slot]));
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((id) => !sameWhenStored(before.get(id), after.get(id)))
    .map((id) => ({ slot: id, recorded: before.get(id)?.state ?? null, replayed: after.get(id)?.state ?? null }));
}

/** `recorded` is the case that the judgement read, or null if what is stored of it cannot be trusted. */
export function replayJudgement(judged: RecordedJudgement, recorded: Case | null): Omit<ReplayedJudgement, "number"> {
  const { engine, toolVersion, rulesVersion, judgement } = judged;
  const about = { engine, toolVersion, rulesVersion, recorded: judgement.verdict };
  if (recorded === null) return { ...about, result: "not_as_recorded", replayed: null, differences: [] };
  const again = judge(recorded);
  const unequal = engine === ENGINE_VERSION ? "differs" : "other_engine";
  return {
    ...about,
    result: sameWhenStored(judgement, again) ? "same" : unequal,
    replayed: again.verdict,
    differences: differingSlots(judgement, again),
  };
}
