import { z } from "zod";
import { jsonObjectSchema, jsonSchema } from "./json";

export const ruleSummarySchema = z.object({
  id: z.string(),
  line: z.number().describe("Where it starts in its document, counted from 1"),
  verb: z.string(),
  fields: jsonObjectSchema.describe("The rule as it was written"),
});
export type RuleSummary = z.infer<typeof ruleSummarySchema>;

/** Something in a valid rule that is likely a slip. */
export const ruleWarningSchema = z.object({ rule: z.string(), line: z.number(), detail: z.string() });
export type RuleWarning = z.infer<typeof ruleWarningSchema>;

const checklistFieldSchema = z.object({
  pointer: z.string().describe("* stands for any item of a list"),
  title: z.string(),
  description: z.string().describe("Without labels"),
  types: z.array(z.string()),
  options: z.array(jsonSchema).optional(),
  default: jsonSchema.optional(),
  required: z.boolean().describe("By the schema or a label, wherever its parent is present"),
  confirm: z.boolean().describe("A [confirm] label stands at or above it"),
  notices: z.array(z.string()),
  open: z.boolean().describe("It can hold fields that the schema does not name"),
  rules: z.array(z.string()).describe("The ids of the rules whose pointer covers it"),
});
export type ChecklistField = z.infer<typeof checklistFieldSchema>;

/** A tool's checklist as Paraaf reads it. */
export const toolChecklistSchema = z
  .object({
    name: z.string(),
    provider: z.string().nullable(),
    description: z.string().describe("Without labels"),
    read: z
      .enum(["no", "declared", "by_rule", "sometimes"])
      .describe("Whether it passes as a read: by its readOnlyHint, by a rule, or by a rule that covers some calls"),
    effects: z.array(z.string()).describe("The provider's, and those of the rules that cover every call"),
    fields: z.array(checklistFieldSchema).describe("Parents before their children"),
    complete: z.boolean().describe("False where the schema is so large that its deepest fields are left out"),
    labels: z.array(
      z.object({
        slot: z.string(),
        label: z.enum(["required", "confirm", "notice"]),
        text: z.string(),
        coveredBy: z.string().optional().describe("The rule that takes its place"),
      }),
    ),
    rules: z.array(ruleSummarySchema.extend({ always: z.boolean().describe("No agent, user or when narrows it") })),
  })
  .meta({ id: "ToolChecklist" });
export type ToolChecklist = z.infer<typeof toolChecklistSchema>;

/** Something that a provider left undeclared. */
export const gapSchema = z
  .object({
    kind: z.enum([
      "no_effects",
      "prose_condition",
      "misspelt_label",
      "unnamed_fields",
      "undescribed_field",
      "unchecked_pattern",
    ]),
    pointer: z.string().optional().describe("The field, where it is about one"),
    text: z.string().optional().describe("The provider's own words"),
    detail: z.string(),
    cure: z.string(),
  })
  .meta({ id: "Gap" });
export type Gap = z.infer<typeof gapSchema>;
