import type { JsonObject } from "@/lib/contract/json";
import { settingsAt, type Settings } from "../catalogue/settings";
import type { Queries, Reader, SqlValue } from "../db/connection";
import { findSettingsKey } from "../db/hot-path";
import type { HeadRow, MessageNodeRow } from "../db/rows";
import type { Change } from "../executions/record-change";
import type { Signer } from "../signing/signer";
import { sizeOf } from "./size-of";

/** A query, and the rows that it gave. */
export interface Read {
  text: string;
  values: readonly SqlValue[];
  rows: string;
}

/** All that a plan has read, and all that it wants written. It is plain data, so it can come from another thread. */
export interface Trace {
  now: string;
  /** Names the tools and rules that were in force. */
  settingsKey: string;
  reads: Read[];
  nodes: MessageNodeRow[];
  changes: Change[];
}

/**
 * What a plan sees the database through. It holds no lock and cannot write. Whatever `sql.all` gives is noted in the
 * trace, so no plan can forget to have a read checked at the commit.
 */
export interface View extends Reader {
  now: string;
  settings: Settings;
  signer: Pick<Signer, "mac">;
  trace: Trace;
  /** The conversations that this plan has loaded or is about to store, by name. */
  conversations: Map<string | null, JsonObject[]>;
}

/** The committed state, or a transaction, whose head is ahead of the stored one. */
export interface Source extends Reader, Pick<View, "signer"> {
  head?: HeadRow;
}

/** `weigh` is told the size of each reply, and may throw. */
export async function openView(source: Source, weigh: (size: number) => void): Promise<View> {
  const settingsKey = source.head?.settings ?? (await findSettingsKey(source.sql));
  const settings = await settingsAt(source, settingsKey);
  const trace: Trace = { now: new Date().toISOString(), settingsKey, reads: [], nodes: [], changes: [] };
  const sql: Queries = {
    async all<Row>(text: string, values: readonly SqlValue[] = []) {
      const found = await source.sql.all<Row>(text, values);
      const rows = JSON.stringify(found);
      weigh(rows.length);
      trace.reads.push({ text, values, rows });
      return found;
    },
    async pinned<Row>(text: string, values?: readonly SqlValue[]) {
      const found = await source.sql.pinned<Row>(text, values);
      weigh(sizeOf(found));
      return found;
    },
  };
  return { sql, now: trace.now, weigh, settings, signer: source.signer, trace, conversations: new Map() };
}
