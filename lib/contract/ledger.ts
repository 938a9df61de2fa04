import { z } from "zod";
import { executionQuerySchema } from "./execution";
import { actorSchema } from "./history";
import { instantSchema } from "./text";

export const checkpointSchema = z
  .object({
    seq: z.int().nonnegative(),
    hash: z.string(),
    signature: z.string().describe("An EdDSA JWS over `seq` and `hash`"),
  })
  .meta({ id: "Checkpoint" });
export type Checkpoint = z.infer<typeof checkpointSchema>;

export const verificationSchema = z.discriminatedUnion("state", [
  z.object({ state: z.literal("verified"), at: instantSchema, entries: z.number(), erased: z.number() }),
  z.object({
    state: z.literal("broken"),
    at: instantSchema,
    fault: z.string().describe("The first thing that does not match"),
    execution: z.string().optional().describe("The id of the execution that it is about, if any"),
  }),
  z.object({ state: z.literal("running"), progress: z.number().describe("From 0 to 1. Ask again for the result") }),
]);
export type Verification = z.infer<typeof verificationSchema>;

export const entrySchema = z.object({
  seq: z.number(),
  at: z.string(),
  kind: z.string(),
  subject: z.string(),
  hash: z.string(),
  actor: actorSchema.nullable().describe("Null if the record is erased, or does not match its hash"),
  erased: z.boolean(),
});
export type Entry = z.infer<typeof entrySchema>;

export const entryQuerySchema = executionQuerySchema.pick({ limit: true, cursor: true });
export type EntryQuery = z.infer<typeof entryQuerySchema>;

export const entryPageSchema = z.object({ items: z.array(entrySchema), nextCursor: z.string().nullable() });
export type EntryPage = z.infer<typeof entryPageSchema>;
