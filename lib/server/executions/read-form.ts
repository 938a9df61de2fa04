import type { Caller } from "@/lib/contract/access";
import type { Form } from "@/lib/contract/form";
import { sameJson, type Json } from "@/lib/contract/json";
import type { Slot } from "@/lib/contract/slot";
import { describeFields } from "@/lib/core/checklist/describe-fields";
import { readMessages } from "@/lib/formats/messages/read-messages";
import type { App } from "../app";
import { readJudgedDefinition } from "../catalogue/read-definition";
import { loadMessages } from "../messages/chain";
import { loadExecution } from "./load-execution";
import { readRecords } from "./read-records";
import { viewExecution } from "./view-execution";

/** For each slot that has changed, the last value that it held before its present one. */
async function previousValues(app: App, id: string, slots: Slot[]): Promise<Record<string, Json>> {
  const present = new Map(slots.filter(({ kind }) => kind !== "confirmation").map((slot) => [slot.id, slot.value]));
  const previous = new Map<string, Json>();
  for (const { judged } of await readRecords(app.db, id)) {
    for (const { id: slot, value } of judged?.judgement.slots ?? []) {
      if (value !== undefined && present.has(slot) && !sameJson(value, present.get(slot))) previous.set(slot, value);
    }
  }
  return Object.fromEntries(previous);
}

export async function readForm(app: App, caller: Caller, id: string): Promise<Form> {
  const stored = await loadExecution(app.db, caller, id);
  const { judged } = stored;
  const execution = viewExecution(app, stored);
  const definition = await readJudgedDefinition(app.db, stored);
  const omissions =
    judged?.facts.approvals.filter(({ kind, voidedAt }) => kind === "omission" && voidedAt === null) ?? [];
  return {
    execution,
    tool: definition && { title: definition.title ?? definition.name, description: definition.description ?? "" },
    fields: definition && judged ? describeFields(definition, judged) : {},
    blocks: readMessages(await loadMessages(app.db, judged?.messages ?? null)),
    state: judged?.facts.state ?? {},
    locale: judged?.facts.locale ?? null,
    timeZone: judged?.facts.timeZone ?? null,
    previous: await previousValues(app, id, execution.slots),
    omitted: omissions.map(({ slot, by }) => ({ slot, by })),
  };
}
