import { z } from "zod";
import { verdictSchema } from "./execution";
import { jsonObjectSchema, jsonSchema } from "./json";
import { slotSchema } from "./slot";
import { instantSchema } from "./text";

/** Who made a change: a person by email, a key by name, the end user, the command line, or Paraaf itself. */
export const actorSchema = z.object({ type: z.enum(["person", "key", "user", "command", "system"]), name: z.string() });
export type Actor = z.infer<typeof actorSchema>;

/** Why an execution was judged. */
export const causeSchema = z.enum(["submitted", "revised", "reviewed", "rejudged"]);
export type Cause = z.infer<typeof causeSchema>;

export const judgementSchema = z.object({
  number: z.number(),
  at: instantSchema,
  cause: causeSchema,
  verdict: verdictSchema,
  slots: z.array(slotSchema),
  arguments: jsonObjectSchema,
  digest: z.string(),
  toolVersion: z.number().nullable(),
  rulesVersion: z.number(),
  rules: z.array(z.string()),
  engine: z.string(),
});
export type JudgementView = z.infer<typeof judgementSchema>;

export const approvalSchema = z.object({
  slot: z.string(),
  value: jsonSchema,
  by: z.string(),
  at: instantSchema,
  voidedAt: instantSchema.nullable(),
  kind: z.enum(["approval", "answer", "omission", "removal"]).describe("An answer is also an approval of its pair"),
  adoptedDraft: z.literal(true).optional(),
});
export type ApprovalView = z.infer<typeof approvalSchema>;

export const eventTypeSchema = z.enum([
  ...causeSchema.options,
  "rejected",
  "cancelled",
  "expired",
  "claimed",
  "succeeded",
  "failed",
  "escalated",
  "revealed",
]);
export type EventType = z.infer<typeof eventTypeSchema>;

export const eventSchema = z.object({
  type: eventTypeSchema,
  at: instantSchema,
  actor: actorSchema,
  entry: z.number().describe("Its ledger entry"),
  judgement: z.number().describe("The newest judgement after the event"),
  comment: z.string().optional().describe("A review's comment, or a rejection's reason and then its comment"),
  slot: z.string().optional().describe("The slot whose secret was revealed"),
});
export type ExecutionEvent = z.infer<typeof eventSchema>;

export const historySchema = z.object({
  judgements: z.array(judgementSchema),
  approvals: z.array(approvalSchema),
  events: z.array(eventSchema),
});
export type History = z.infer<typeof historySchema>;
