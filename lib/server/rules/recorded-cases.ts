import type { Case } from "@/lib/core/case";
import type { Tool } from "@/lib/core/facts";
import { readMessages } from "@/lib/formats/messages/read-messages";
import { readDefinition } from "../catalogue/read-definition";
import type { Store } from "../db/connection";
import type { ExecutionRow } from "../db/rows";
import { parseRecord, type RecordedJudgement } from "../executions/stored";
import { matchesHash } from "../ledger/is-authentic";
import { readLinks } from "../ledger/read-chain";
import { loadMessages } from "../messages/load-messages";

export interface RecordedCase {
  row: ExecutionRow;
  case: Omit<Case, "rules"> & { now: string };
}

/** Reads the judgement at a place in the ledger back into its case, but for the rules. Null if erased or damaged. */
export function recordedCases(store: Store): (seq: number) => Promise<RecordedCase | null> {
  const tools = new Map<string, Tool | null>();
  async function toolOf(
    { provider, tool: name }: ExecutionRow,
    { toolVersion: version }: RecordedJudgement,
  ): Promise<Tool | null> {
    const key = JSON.stringify([provider, name, version]);
    if (!tools.has(key)) {
      const definition = await readDefinition(store, { provider, name, version });
      tools.set(key, definition && { provider, definition });
    }
    return tools.get(key) ?? null;
  }

  return async (seq) => {
    const [link] = await readLinks(store, { where: { seq } });
    const record = link && matchesHash(link) ? parseRecord(link.content) : null;
    if (!record?.judged) return null;
    const { row, judged } = record;
    const conversation = readMessages(await loadMessages(store, judged.messages));
    return { row, case: { facts: judged.facts, tool: await toolOf(row, judged), conversation, now: judged.now } };
  };
}
