import { z } from "zod";
import { gapSchema, toolChecklistSchema } from "./checklist";
import { instantSchema, nameSchema } from "./text";
import { invalidToolSchema, toolDefinitionSchema } from "./tool";

/** The changes after which a call can clear that was held before. */
export const LOOSENING = [
  "read_only_added",
  "label_removed",
  "no_longer_required",
  "default_set",
  "effect_added",
  "effects_dropped",
] as const;

export const toolChangeSchema = z
  .object({
    kind: z.enum([
      ...LOOSENING,
      "read_only_removed",
      "label_added",
      "now_required",
      "effect_removed",
      "field_added",
      "field_removed",
      "name_shared",
    ]),
    pointer: z.string().optional().describe("The field, where it is about one"),
    text: z.string().optional().describe("The label, effect or default; or the other provider with this name"),
  })
  .meta({ id: "ToolChange" });
export type ToolChange = z.infer<typeof toolChangeSchema>;

export function loosens({ kind }: ToolChange): boolean {
  return LOOSENING.some((each) => each === kind);
}

export const toolSummarySchema = z.object({
  name: z.string(),
  summary: z.string().describe("The start of its description"),
  version: z.number(),
  read: toolChecklistSchema.shape.read,
  labels: z.number(),
  rules: z.number(),
  gaps: z.number(),
});
export type ToolSummary = z.infer<typeof toolSummarySchema>;

export const providerSchema = z.object({ name: z.string(), tools: z.array(toolSummarySchema) });
export type Provider = z.infer<typeof providerSchema>;

export const toolDetailSchema = z.object({
  provider: z.string(),
  version: z.number(),
  definition: toolDefinitionSchema,
  previous: toolDefinitionSchema.nullable().describe("The version before this one"),
  changes: z.array(toolChangeSchema),
  checklist: toolChecklistSchema.describe("Under the rules in force"),
  gaps: z.array(gapSchema),
  versions: z.array(
    z.object({
      version: z.number(),
      acceptedAt: instantSchema,
      acceptedBy: z.string(),
      retiredAt: instantSchema.nullable().describe("Null for the version in force"),
    }),
  ),
});
export type ToolDetail = z.infer<typeof toolDetailSchema>;

export const proposalSchema = z
  .object({
    id: z.string().describe("It names this very text: a changed proposal gets a new id"),
    provider: z.string(),
    name: z.string(),
    proposedAt: instantSchema,
    proposedBy: z.string(),
    definition: toolDefinitionSchema,
    inForce: toolDefinitionSchema.nullable().describe("Null for a new tool"),
    changes: z.array(toolChangeSchema),
  })
  .meta({ id: "Proposal" });
export type Proposal = z.infer<typeof proposalSchema>;

export const proposalIdsSchema = z.strictObject({ ids: z.array(nameSchema).min(1).max(5000) });
export type ProposalIds = z.infer<typeof proposalIdsSchema>;

const changedToolSchema = z.object({ name: z.string(), changes: z.array(toolChangeSchema) });
export type ChangedTool = z.infer<typeof changedToolSchema>;

export const importPreviewSchema = z.object({
  base: z.string().describe("Send it with the import, which is then refused if the provider's tools have changed"),
  added: z.array(changedToolSchema),
  changed: z.array(changedToolSchema.extend({ inForce: toolDefinitionSchema, definition: toolDefinitionSchema })),
  unchanged: z.array(z.string()),
  removed: z.array(
    z.object({ name: z.string(), open: z.number().describe("Its pending and cleared calls, which would be blocked") }),
  ),
  invalid: z.array(invalidToolSchema),
  morePages: z.boolean().describe("The list has a nextCursor, so it is one page of several"),
});
export type ImportPreview = z.infer<typeof importPreviewSchema>;

export const toolGapsSchema = z.object({ name: z.string(), gaps: z.array(gapSchema) });
export type ToolGaps = z.infer<typeof toolGapsSchema>;
