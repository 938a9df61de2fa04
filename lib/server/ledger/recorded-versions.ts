// An old version of the rules or of a tool, as the ledger has it. Its table only holds a copy.
import type { Discrepancy } from "@/lib/contract/discrepancy";
import type { Rules } from "@/lib/contract/rules";
import type { ToolDefinition } from "@/lib/contract/tool";
import { findEntriesAbout } from "../db/find-recorded";
import { findRules, findToolVersion } from "../db/find-settings";
import type { ExecutionRow, RulesVersionRow, ToolVersionRow } from "../db/rows";
import type { RecordedJudgement } from "../executions/stored";
import { EMPTY } from "../rules/read-rules";
import { isAuthentic, type Checking } from "./is-authentic";
import { differingColumns } from "./tables/table-check";

export interface RecordedVersion<Content> {
  /** Null if no sound record holds it. */
  recorded: Content | null;
  /** Whether its table says the same. */
  matches: boolean;
}

async function soundRecords<Content>(store: Checking, subject: string, kind: string, at?: string): Promise<Content[]> {
  const entries = await findEntriesAbout(store.sql, subject, kind, at);
  return entries.flatMap((entry) =>
    isAuthentic(store.signer, entry) ? (JSON.parse(entry.content ?? "") as Content) : [],
  );
}

export async function recordedRules(store: Checking, version: number): Promise<RecordedVersion<Rules>> {
  if (version === 0) return { recorded: EMPTY, matches: true };
  const [record] = await soundRecords<{ row: RulesVersionRow }>(store, `rules/${version}`, "rules.saved");
  if (!record) return { recorded: null, matches: false };
  const stored = await findRules(store.sql, version);
  return { recorded: record.row, matches: differingColumns(record.row, stored ?? {}).length === 0 };
}

export async function recordedTool(
  store: Checking,
  { provider, tool }: ExecutionRow,
  version: number | null,
): Promise<RecordedVersion<ToolDefinition>> {
  if (provider === null || version === null) return { recorded: null, matches: true };
  const stored = await findToolVersion(store.sql, provider, tool, version);
  const records = await soundRecords<{ accepted: ToolVersionRow[] }>(
    store,
    provider,
    "tools.accepted",
    stored?.acceptedAt,
  );
  const row = records
    .flatMap(({ accepted }) => accepted)
    .find((each) => each.name === tool && each.version === version);
  if (!row) return { recorded: null, matches: false };
  return { recorded: JSON.parse(row.definition) as ToolDefinition, matches: row.definition === stored?.definition };
}

/** The versions of the rules and of the tool that these judgements read, where the tables differ from the ledger. */
export async function findEditedVersions(
  store: Checking,
  row: ExecutionRow,
  judgements: readonly RecordedJudgement[],
): Promise<Extract<Discrepancy, { version: number }>[]> {
  const edited: Extract<Discrepancy, { version: number }>[] = [];
  for (const version of new Set(judgements.map(({ rulesVersion }) => rulesVersion))) {
    if (!(await recordedRules(store, version)).matches) edited.push({ kind: "rules", version });
  }
  for (const version of new Set(judgements.flatMap(({ toolVersion }) => toolVersion ?? []))) {
    if (!(await recordedTool(store, row, version)).matches) edited.push({ kind: "tool", version });
  }
  return edited;
}
