import { z } from "zod";
import { checkpointSchema } from "@/lib/contract/ledger";

/** A bundle is JSON Lines: this header, a line for each entry, and the signed head. */
export const BUNDLE_HEADER = { format: "paraaf-ledger", version: 1 } as const;

export const bundleEntrySchema = z.strictObject({
  seq: z.int(),
  at: z.string(),
  kind: z.string(),
  subject: z.string(),
  recordHash: z.string(),
  previousHash: z.string(),
  hash: z.string(),
  salt: z.string().nullable(),
  content: z.string().nullable(),
  /** Its record holds a secret, and was left out. */
  withheld: z.literal(true).optional(),
});

export const bundleEndSchema = z.strictObject({ head: checkpointSchema });
