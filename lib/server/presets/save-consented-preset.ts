import type { Caller } from "@/lib/contract/access";
import { ParaafError } from "@/lib/contract/errors";
import type { ConsentedPreset, Preset } from "@/lib/contract/preset";
import { withBriefsMarked } from "@/lib/core/request/briefs";
import type { App } from "../app";
import type { ExecutionRow } from "../db/rows";
import type { Transaction } from "../db/write-queue";
import { loadCase } from "../executions/load-case";
import { loadForChange } from "../executions/load-execution";
import { actorOf } from "../ledger/append-entry";
import { carryOut } from "../plans/carry-out";
import type { Plan } from "../plans/plan";
import { invalidAt } from "../validate";
import { checkPreset } from "./check-preset";
import { consentFault } from "./consent-fault";
import { placeOf, storePreset, type NewPreset } from "./store-preset";
import { viewPreset } from "./view-preset";

/** What this very message was consent to before. The agent resends it with each call of the conversation. */
async function savedBefore(tx: Transaction, row: ExecutionRow, preset: NewPreset): Promise<Preset | null> {
  for (const earlier of await tx.prisma.preset.findMany({ where: placeOf(preset), orderBy: { createdAt: "desc" } })) {
    const { consent } = viewPreset(earlier);
    if (!consent || consent.message !== preset.consent?.message) continue;
    const thread = { id: consent.execution, agent: row.agent, conversation: row.conversation };
    const isSame =
      consent.execution === row.id ||
      (row.conversation !== null && (await tx.prisma.execution.count({ where: thread })) > 0);
    if (!isSame) continue;
    if (earlier.withdrawnAt === null && earlier.value === JSON.stringify(preset.value)) return viewPreset(earlier);
    throw new ParaafError("conflict", `This consent was already used, for ${earlier.id}. Ask the user again.`);
  }
  return null;
}

/** An agent names only where to look: the user and the value come from its execution's record. */
export const CONSENT: Plan<{ agent: Caller; request: ConsentedPreset }, { row: ExecutionRow; preset: NewPreset }> = {
  name: "consent",
  async run(view, { agent, request }) {
    const execution = await loadForChange(view, agent, request.execution);
    const { row, judged } = execution;
    const { tool, conversation } = await loadCase(view, execution);
    if (!tool) throw invalidAt("/execution", `The catalogue has no tool ${row.tool}.`);
    if (row.user === null) throw invalidAt("/execution", `${row.id} names no user, so nobody can have consented.`);

    const values = judged.judgement.slots.filter(({ kind }) => kind === "value");
    const slot = values.find(({ id }) => id === request.slot);
    if (slot?.state !== "filled" || slot.value === undefined) {
      const standing = slot ? `is ${slot.state}` : `is not a value slot of ${row.id}`;
      throw invalidAt("/slot", `${request.slot} ${standing}. Only a filled value can be saved.`);
    }
    checkPreset(tool.definition, slot.id, slot.value);

    const others = values.filter((each) => each !== slot);
    const fault = consentFault({
      conversation: withBriefsMarked(conversation, judged.facts),
      consent: request.consent,
      slot,
      others,
    });
    if (fault)
      throw invalidAt("/consent", `${fault}. Ask the user whether to remember the value, and quote the reply.`);

    const preset = {
      provider: tool.provider,
      tool: row.tool,
      slot: slot.id,
      value: slot.value,
      user: row.user,
      consentedBy: row.user,
      consent: { ...request.consent, execution: row.id },
    };
    return { row, preset };
  },
};

export function saveConsentedPreset(app: App, agent: Caller, request: ConsentedPreset): Promise<Preset> {
  return carryOut(app, {
    plan: CONSENT,
    input: { agent, request },
    caller: agent,
    sequel: ({ row, preset }) => ({
      write: async (tx) => (await savedBefore(tx, row, preset)) ?? storePreset(tx, actorOf(agent), preset),
    }),
  });
}
