import { setImmediate } from "node:timers/promises";
import { ParaafError } from "@/lib/contract/errors";
import type { Suggestions } from "@/lib/contract/suggestion";
import { suggestRules } from "@/lib/core/suggest/suggest-rules";
import type { App } from "../app";
import { toolsInForce } from "../catalogue/tools-in-force";
import { readMasks } from "../secrets/read-masks";
import { readRules } from "./read-rules";
import { recordedCases, type RecordedCase } from "./recorded-cases";
import { ruleSetOf } from "./rules-at";

/** Each call is judged several times, and all their conversations are in memory at once. */
const MAX_CHARACTERS = 20_000_000;

/** From the catalogue and the newest calls as they were submitted. One that was refused says nothing of what is usual. */
export async function suggestFromTraffic(app: App, limit: number, signal: AbortSignal): Promise<Suggestions> {
  const rows = await app.db.prisma.execution.findMany({
    where: { erasedAt: null, status: { notIn: ["rejected", "blocked"] } },
    orderBy: { seq: "desc" },
    select: { seq: true, id: true },
    take: limit,
  });
  const pause = async (): Promise<void> => {
    await setImmediate();
    if (signal.aborted) throw new ParaafError("conflict", "Nobody waits for the suggestions any more.");
  };
  const caseAt = recordedCases(app.db);
  const calls: RecordedCase["case"][] = [];
  let characters = 0;
  for (const { seq } of rows) {
    const recorded = await caseAt(seq);
    if (recorded) calls.push(recorded.case);
    for (const block of recorded?.case.conversation ?? []) characters += block.kind === "call" ? 0 : block.text.length;
    if (characters > MAX_CHARACTERS) break;
    await pause();
  }
  const inForce = ruleSetOf(await readRules(app.db));
  const suggested = await suggestRules({ tools: await toolsInForce(app.db), calls, inForce, pause });
  // A suggested condition quotes a value from a result.
  const masks = [
    ...(
      await readMasks(
        app.db,
        rows.map(({ id }) => id),
      )
    ).values(),
  ];
  const isSecret = (value: string): boolean => masks.some(({ mask }) => mask && mask.text(value) !== value);
  return { ...suggested, items: suggested.items.filter(({ details }) => !isSecret(String(details.value ?? ""))) };
}
