import { z } from "zod";
import { jsonSchema } from "./json";
import { LIMITS } from "./limits";

const slotValueSchema = z.strictObject({ slot: z.string(), value: jsonSchema });

const answerSchema = slotValueSchema.extend({
  picked: z.literal(true).optional().describe("The value is one of the slot's candidates, and keeps its source"),
});

export const reviewSchema = z
  .strictObject({
    judgement: z.int().positive().max(1e9).describe("The judgement that the page showed"),
    answers: z
      .array(
        z.union(
          [answerSchema, z.strictObject({ slot: z.string(), omit: z.literal(true) })],
          'An answer is {"slot", "value"} or {"slot", "omit": true}',
        ),
      )
      .max(LIMITS.slots)
      .optional(),
    approvals: z.array(slotValueSchema).max(LIMITS.slots).optional(),
    comment: z.string().max(10_000).optional(),
  })
  .meta({ id: "Review" });
export type Review = z.infer<typeof reviewSchema>;

export const rejectionRequestSchema = z.strictObject({
  reason: z.string().trim().min(1, "Give a reason: the agent passes it on").max(10_000),
  comment: z.string().max(10_000).optional().describe("A note for the history"),
});
export type RejectionRequest = z.infer<typeof rejectionRequestSchema>;
