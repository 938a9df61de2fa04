import { entryPageSchema, entryQuerySchema } from "@/lib/contract/ledger";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";
import { listEntries } from "@/lib/server/ledger/list-entries";

export const GET = route({
  summary: "List the ledger's entries, newest first",
  permission: allow.auditors,
  query: entryQuerySchema,
  reply: entryPageSchema,
  handle: ({ app, query }) => listEntries(app, query),
});
