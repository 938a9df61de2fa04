import { z } from "zod";
import { discrepancySchema } from "./discrepancy";
import { executionSchema } from "./execution";
import { fieldSchema } from "./form";
import { actorSchema, approvalSchema, causeSchema, eventSchema } from "./history";
import { jsonObjectSchema } from "./json";
import { slotSchema } from "./slot";
import { instantSchema } from "./text";

/** In order: the tool, the user's intent, the values and their sources, the conditions, and what a person must sign. */
export const STAGES = ["tool", "intent", "values", "conditions", "approval"] as const;
const stageSchema = z.enum(STAGES);
export type Stage = z.infer<typeof stageSchema>;

const momentSchema = z.object({ judgement: z.number(), at: instantSchema, cause: causeSchema, actor: actorSchema });

const holdSchema = z.object({
  slot: slotSchema.describe("As it stood when it first held the call for these reasons"),
  stage: stageSchema,
  rulesVersion: z.number(),
  opened: momentSchema,
  closed: momentSchema
    .extend({ slot: slotSchema.nullable().describe("As it stood then; null if it was no longer part of the call") })
    .nullable()
    .describe("The first judgement in which these reasons no longer held it"),
});
export type Hold = z.infer<typeof holdSchema>;

const rulesInForceSchema = z.object({
  version: z.number().describe("0 before any rules were saved"),
  savedAt: instantSchema.nullable(),
  savedBy: z.string().nullable(),
  judgements: z.array(z.number()).describe("Those that were made under this version"),
  applied: z.array(z.object({ id: z.string(), line: z.number(), text: z.string().describe("The rule, as YAML") })),
});
export type RulesInForce = z.infer<typeof rulesInForceSchema>;

export const explanationSchema = z
  .object({
    execution: executionSchema,
    finding: z
      .enum(["queued", "cleared", "read", "blocked", "erased", "damaged"])
      .describe(
        "queued: it was pending at some time. read: it passed as a read. cleared, blocked: with no wait. damaged: its newest judgement cannot be read",
      ),
    discrepancies: z.array(discrepancySchema).describe("Where the database differs from the ledger, which is followed"),
    draft: jsonObjectSchema.describe("Unverified: what the model last drafted"),
    stages: z.array(
      z.object({
        stage: stageSchema,
        result: z.enum(["passed", "held", "blocked", "waived", "skipped"]).describe("The worst in any judgement"),
      }),
    ),
    holds: z.array(holdSchema).describe("Every slot that held or forbade the call, in the order in which that arose"),
    fields: z.record(z.string(), fieldSchema).describe("What the tool's schema says of each value slot"),
    approvals: z.array(approvalSchema.extend({ groups: z.array(z.string()).describe("The person's, at that time") })),
    rules: z.array(rulesInForceSchema).describe("Oldest first"),
    toolVersion: z.number().nullable(),
    events: z.array(
      eventSchema.pick({ at: true, entry: true, comment: true }).extend({
        type: z.string(),
        actor: actorSchema.nullable().describe("Null where the record was erased, or is damaged"),
      }),
    ),
    erasedAt: instantSchema.nullable(),
  })
  .meta({ id: "Explanation" });
export type Explanation = z.infer<typeof explanationSchema>;
