import { z } from "zod";
import { jsonObjectSchema, jsonSchema } from "./json";
import { LIMITS } from "./limits";
import { ownerSchema, slotSchema, warningSchema } from "./slot";
import { timeZoneSchema } from "./submission";
import { instantSchema, nameSchema } from "./text";

export const verdictSchema = z.enum(["cleared", "pending", "blocked"]);
export type Verdict = z.infer<typeof verdictSchema>;

export const statusSchema = z.enum([
  ...verdictSchema.options,
  "rejected",
  "cancelled",
  "expired",
  "running",
  "succeeded",
  "failed",
]);
export type Status = z.infer<typeof statusSchema>;

export const questionSchema = z.object({ slot: z.string(), text: z.string() });
export type Question = z.infer<typeof questionSchema>;

export const changeSchema = z.object({ slot: z.string(), text: z.string().describe("For the model") });
export type Change = z.infer<typeof changeSchema>;

export const outcomeSchema = z.object({
  status: z.enum(["succeeded", "failed"]),
  result: jsonSchema.optional(),
  by: z.string().describe("The agent's name, or the email of the person who closed it"),
  at: instantSchema,
});
export type Outcome = z.infer<typeof outcomeSchema>;

export const rejectionSchema = z.object({ reason: z.string(), by: z.string(), at: instantSchema });
export type Rejection = z.infer<typeof rejectionSchema>;

export const executionSchema = z
  .object({
    id: z.string(),
    url: z.string(),
    status: statusSchema,
    tool: z.string(),
    provider: z.string().nullable(),
    agent: z.string(),
    user: z.string().nullable(),
    conversation: z.string().nullable(),
    shadow: z.boolean(),
    judgement: z.number(),
    createdAt: instantSchema,
    updatedAt: instantSchema,
    notBefore: instantSchema.nullable(),
    expiresAt: instantSchema.nullable().describe("Null once it has been claimed, or has ended in another way"),
    claimedAt: instantSchema.nullable(),
    arguments: jsonObjectSchema,
    digest: z.string(),
    unknowns: z.array(z.string()),
    unconfirmed: z.array(z.string()),
    slots: z.array(slotSchema),
    warnings: z.array(warningSchema).describe("What concerns no one slot: a message that was not understood"),
    questions: z.array(questionSchema),
    concernsUser: z.boolean().describe("The user's page has something to ask or to approve, so a link to it is of use"),
    feedback: z.string(),
    summary: z.string().describe("For the user, in their language: the action and every value that would run"),
    changes: z.array(changeSchema).describe("Where a person or a preset has changed the model's draft"),
    rejection: rejectionSchema.optional(),
    outcome: outcomeSchema.optional(),
    erased: z.literal(true).optional().describe("Its content was erased; the slots and arguments are empty"),
    damaged: z
      .literal(true)
      .optional()
      .describe("What is stored of it does not match the ledger; its explanation says how"),
  })
  .meta({ id: "Execution" });
export type Execution = z.infer<typeof executionSchema>;

export const claimSchema = z.object({
  tool: z.string(),
  provider: z.string().nullable(),
  arguments: jsonObjectSchema,
  digest: z.string(),
  receipt: z.string(),
});
export type Claim = z.infer<typeof claimSchema>;

export const waitQuerySchema = z.object({
  wait: z.coerce.number().min(0).optional().describe(`Seconds; more than ${LIMITS.waitSeconds} counts as that`),
  after: z.coerce.number().int().min(0).optional().describe("Also return on a judgement newer than this"),
});

const momentSchema = z.union([z.iso.datetime({ offset: true }), z.iso.date()], "Expected an ISO date or instant");

export const executionFilterSchema = z.object({
  status: z
    .string()
    .transform((list) => list.split(","))
    .pipe(z.array(statusSchema))
    .optional()
    .describe("One status, or several with commas"),
  tool: nameSchema.optional().describe("A name, or provider/name"),
  agent: nameSchema.optional(),
  user: nameSchema.optional().describe("In any letter case"),
  conversation: nameSchema.optional(),
  owner: ownerSchema.optional().describe("Whose gap held a slot open, in any judgement"),
  rule: z.string().optional(),
  reviewer: z.string().optional().describe("The email of a person who answered, approved or rejected"),
  from: momentSchema.optional(),
  to: momentSchema.optional().describe("A date includes that whole day"),
  timeZone: timeZoneSchema.optional().describe("Whose days `from` and `to` mean. Left out: UTC"),
  q: z
    .string()
    .optional()
    .describe("A whole value of an argument or draft, whatever its case, spacing, signs or decimals"),
  shadow: z
    .union([z.stringbool(), z.literal("any")], "Expected true, false or any")
    .optional()
    .describe("Left out, shadow executions show unless `status` asks for open ones"),
});
export type ExecutionFilter = z.infer<typeof executionFilterSchema>;

export const executionQuerySchema = executionFilterSchema.extend({
  order: z.enum(["newest", "oldest"]).default("newest"),
  limit: z.coerce.number().int().min(1).max(200).default(50),
  cursor: z
    .string()
    .regex(/^\d{1,9}$/, "Pass a nextCursor as it was given")
    .optional(),
});
export type ExecutionQuery = z.infer<typeof executionQuerySchema>;

export const executionPageSchema = z.object({ items: z.array(executionSchema), nextCursor: z.string().nullable() });
export type ExecutionPage = z.infer<typeof executionPageSchema>;
