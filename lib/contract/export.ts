import { z } from "zod";
import { executionFilterSchema, executionQuerySchema, executionSchema } from "./execution";
import { approvalSchema } from "./history";
import { reasonSchema } from "./slot";

export const exportQuerySchema = executionFilterSchema.extend({
  format: z.enum(["csv", "jsonl"]).default("csv"),
  order: executionQuerySchema.shape.order,
});
export type ExportQuery = z.infer<typeof exportQuerySchema>;

/** One line of a JSON Lines export. */
export const exportedSchema = executionSchema.omit({ questions: true, feedback: true, summary: true }).extend({
  rulesVersion: z.number().nullable().describe("Of the newest judgement; null once it is erased"),
  rules: z.array(z.string()).describe("The ids of the rules that applied in the newest judgement"),
  heldFor: z.array(reasonSchema.extend({ slot: z.string() })).describe("What held or forbade it when it was submitted"),
  approvals: z.array(approvalSchema),
});
export type Exported = z.infer<typeof exportedSchema>;
