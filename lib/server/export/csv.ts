import { stringify } from "csv-stringify/sync";
import type { Exported } from "@/lib/contract/export";
import type { ApprovalView } from "@/lib/contract/history";

type Cell = string | number | null | undefined;

function list(items: readonly string[]): string {
  return [...new Set(items)].join(", ");
}

function signers({ approvals }: Exported, test: (approval: ApprovalView) => boolean): string {
  return list(approvals.filter((approval) => approval.voidedAt === null && test(approval)).map(({ by }) => by));
}

const COLUMNS: Record<string, (execution: Exported) => Cell> = {
  id: ({ id }) => id,
  submitted_at: ({ createdAt }) => createdAt,
  status: ({ status }) => status,
  shadow: ({ shadow }) => String(shadow),
  provider: ({ provider }) => provider,
  tool: ({ tool }) => tool,
  agent: ({ agent }) => agent,
  user: ({ user }) => user,
  conversation: ({ conversation }) => conversation,
  arguments: ({ arguments: args, erased }) => (erased ? null : JSON.stringify(args)),
  held_for: ({ heldFor }) => list(heldFor.map(({ slot, code }) => `${slot} (${code})`)),
  owners: ({ heldFor }) => list(heldFor.map(({ owner }) => owner)),
  rules_version: ({ rulesVersion }) => rulesVersion,
  rules: ({ rules }) => list(rules),
  answered_by: (execution) => signers(execution, ({ kind }) => kind !== "approval"),
  approved_by: (execution) => signers(execution, ({ kind }) => kind === "approval"),
  guesses_adopted: ({ slots }) => list(slots.filter(({ adoptedDraft }) => adoptedDraft).map(({ id }) => id)),
  rejected_by: ({ rejection }) => rejection?.by,
  rejection_reason: ({ rejection }) => rejection?.reason,
  claimed_at: ({ claimedAt }) => claimedAt,
  updated_at: ({ updatedAt }) => updatedAt,
  digest: ({ digest }) => digest,
  erased: ({ erased }) => String(erased ?? false),
  url: ({ url }) => url,
};

/** The library's own `escape_formulas` looks at the first character only, and a spreadsheet may trim blanks first. */
const FORMULA = /^[\s\p{Cc}\p{Cf}]*[=+\-@＝＋－＠]|^[\t\r\n]/u;

/** RFC 4180. An apostrophe goes before text that a spreadsheet would run as a formula. */
export function toCsv(rows: Cell[][]): string {
  return stringify(rows, {
    record_delimiter: "windows",
    quoted_string: true,
    cast: { string: (text) => (FORMULA.test(text) ? `'${text}` : text) },
  });
}

/** Without the byte order mark, Excel does not read the file as UTF-8. */
export const CSV_HEAD = `\uFEFF${Object.keys(COLUMNS).join(",")}\r\n`;

export function csvLines(executions: readonly Exported[]): string {
  return toCsv(executions.map((execution) => Object.values(COLUMNS).map((cell) => cell(execution))));
}
