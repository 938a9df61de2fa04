import { z } from "zod";
import { allow } from "@/lib/server/http/permissions";
import { route, TextReply } from "@/lib/server/http/route";
import { exportLedger } from "@/lib/server/ledger/export-ledger";

const JSON_LINES = "application/jsonl";

export const GET = route({
  summary: "Export the ledger as a bundle that verifies with no server",
  permission: allow.auditors,
  reply: z.string(),
  replyAsText: [JSON_LINES],
  handle: ({ app }) => new TextReply(JSON_LINES, exportLedger(app), "paraaf-ledger.jsonl"),
});
