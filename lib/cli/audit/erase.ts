import type { App } from "@/lib/server/app";
import { sqlitePath } from "@/lib/server/db/open-database";
import { purgeSqliteFiles } from "@/lib/server/db/purge-files";
import { COMMAND_LINE } from "@/lib/server/ledger/append-entry";
import { eraseContent } from "@/lib/server/ledger/erasure/erase-content";
import { countScope, type Scope } from "@/lib/server/ledger/erasure/scope";
import { printable } from "../check/printable";
import { withApp } from "../with-app";
import { counted } from "./counted";

export interface EraseOptions {
  user?: string;
  conversation?: string;
  agent?: string;
  olderThan?: string;
  yes?: boolean;
  rebuild: boolean;
}

const UNIT_SECONDS: Record<string, number> = { s: 1, m: 60, h: 3600, d: 86_400 };

function instantAgo(age: string): string {
  const [, count, unit = ""] = /^(\d{1,5})([smhd])$/.exec(age) ?? [];
  const seconds = UNIT_SECONDS[unit];
  if (!seconds) throw new Error("--older-than takes a whole number and s, m (minutes), h or d, such as 90d.");
  return new Date(Date.now() - Number(count) * seconds * 1000).toISOString();
}

function scopeOf({ user, conversation, agent, olderThan }: EraseOptions): Scope {
  if (user) return { by: "user", user };
  if (conversation) return { by: "conversation", conversation, agent };
  if (olderThan) return { by: "age", before: instantAgo(olderThan) };
  throw new Error("Say what to erase: --user NAME, --conversation ID or --older-than AGE.");
}

function describe({ executions, cancelled, presets }: Awaited<ReturnType<typeof countScope>>): string {
  const open = cancelled > 0 ? ` (${cancelled} still open, and so cancelled)` : "";
  return `${counted(executions, "execution")}${open} and ${counted(presets, "preset")}`;
}

async function eraseScope(app: App, scope: Scope, { yes, rebuild }: EraseOptions): Promise<void> {
  if (!yes) {
    const until = scope.by === "age" ? `, last changed before ${scope.before}` : "";
    throw new Error(
      `This would erase ${describe(await countScope(app.db, scope))}${until}. It cannot be undone: add --yes to do it.`,
    );
  }
  const erased = await eraseContent(app, COMMAND_LINE, scope);
  console.log(`Erased ${describe(erased)}.`);
  if (scope.by !== "age" && erased.executions + erased.presets + erased.refused.length === 0) {
    console.log(`No ${scope.by} has that name. It must match exactly, in case too.`);
  }
  // Also when nothing matched: an earlier run may have been cut off before this step.
  if (app.dialect === "sqlite") purgeSqliteFiles(sqlitePath(app.config.dataDir), { rebuild });
  if (erased.refused.length > 0) {
    const names = printable(erased.refused.join(", "));
    throw new Error(`Left as they are, because they do not match the ledger: ${names}. Run \`paraaf audit verify\`.`);
  }
}

export async function erase(options: EraseOptions): Promise<void> {
  const scope = scopeOf(options);
  await withApp((app) => eraseScope(app, scope, options));
}
