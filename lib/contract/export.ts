import { z } from "zod";
import { executionFilterSchema, executionQuerySchema, executionSchema } from "./execution";
import { approvalSchema, judgementSchema } from "./history";
import { jsonObjectSchema } from "./json";
import { reasonSchema } from "./slot";

export const EXPORT_TYPES = {
  csv: "text/csv",
  jsonl: "application/x-ndjson",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
};

export const exportQuerySchema = executionFilterSchema.extend({
  format: z.enum(["csv", "jsonl", "xlsx"]).default("csv"),
  order: executionQuerySchema.shape.order,
});
export type ExportQuery = z.infer<typeof exportQuerySchema>;

const heldForSchema = z.array(reasonSchema.extend({ slot: z.string() }));

/** One line of a JSON Lines export. */
export const exportedSchema = executionSchema.omit({ questions: true, feedback: true, summary: true }).extend({
  rulesVersion: z.number().nullable().describe("Of the newest judgement; null once it is erased"),
  rules: z.array(z.string()).describe("The ids of the rules that applied in the newest judgement"),
  heldFor: heldForSchema.describe("What held or forbade it when it was submitted"),
  approvals: z.array(approvalSchema),
  draft: jsonObjectSchema.nullable().describe("Unverified: what the model last drafted. Null if erased or damaged"),
  neededPerson: z.boolean().nullable(),
  judgements: z
    .array(
      judgementSchema
        .pick({ number: true, at: true, cause: true, verdict: true, rulesVersion: true, rules: true })
        .extend({ by: z.string(), heldFor: heldForSchema }),
    )
    .describe("Oldest first, each with what held it and the rules of that moment"),
});
export type Exported = z.infer<typeof exportedSchema>;
