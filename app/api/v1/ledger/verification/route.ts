import { verificationSchema } from "@/lib/contract/ledger";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";
import { awaitVerification } from "@/lib/server/ledger/await-verification";

export const GET = route({
  summary: "Verify the ledger, and the tables against it",
  permission: allow.auditors,
  reply: verificationSchema,
  handle: ({ app }) => awaitVerification(app),
});
