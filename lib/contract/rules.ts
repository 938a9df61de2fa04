import { z } from "zod";
import { ruleSummarySchema, ruleWarningSchema } from "./checklist";
import { statusSchema, verdictSchema } from "./execution";
import { instantSchema } from "./text";

export const RULES_MEDIA_TYPES = ["application/yaml", "application/json"];
export const rulesSourceSchema = z.string().describe("The rules document, as YAML or JSON");

/** As a query gives it. The bound is that of the database's integers. */
export const versionQuerySchema = z.coerce.number().int().min(0).max(2_000_000_000);

export const rulesSchema = z
  .object({
    version: z.number().describe("0 is the empty document that an install starts with"),
    source: z.string(),
    savedAt: instantSchema.nullable(),
    savedBy: z.string().nullable(),
    damaged: z.literal(true).optional().describe("It does not match the ledger's record of this version"),
  })
  .meta({ id: "Rules" });
export type Rules = z.infer<typeof rulesSchema>;

const ids = z.array(z.string());

export const rulesVersionSchema = z.object({
  version: z.number(),
  savedAt: instantSchema,
  savedBy: z.string(),
  added: ids.describe("The ids of the rules that the version before lacks"),
  changed: ids,
  removed: ids,
  sameAs: z.number().nullable().describe("The newest earlier version with the same text, as after a roll-back"),
});
export type RulesVersion = z.infer<typeof rulesVersionSchema>;

export const rulesVersionsSchema = z.object({ items: z.array(rulesVersionSchema), nextCursor: z.string().nullable() });
export type RulesVersions = z.infer<typeof rulesVersionsSchema>;

export const rulesCheckSchema = z.object({
  faults: z
    .array(z.object({ line: z.number(), column: z.number(), pointer: z.string(), detail: z.string() }))
    .describe("With any of these, the document cannot be saved"),
  warnings: z.array(ruleWarningSchema),
  rules: z.array(ruleSummarySchema),
});
export type RulesCheck = z.infer<typeof rulesCheckSchema>;

export const verdictChangeSchema = z.object({
  id: z.string(),
  tool: z.string(),
  agent: z.string(),
  values: z.string().describe("The start of the draft's values, to tell calls apart"),
  createdAt: instantSchema,
  judgement: z.number().describe("The judgement whose facts gave the difference"),
  status: statusSchema.describe("Where the execution stands now"),
  takesEffect: z.boolean().describe("It is open, so a save changes it. Otherwise only a call like it would differ"),
  before: verdictSchema.describe("Under the rules in force"),
  after: verdictSchema.describe("Under the document"),
  opened: ids.describe("The slots that would hold or block it, and do not now"),
  closed: ids.describe("The slots that hold or block it now, and would not"),
});
export type VerdictChange = z.infer<typeof verdictChangeSchema>;

export const trialSchema = z.object({
  against: z.number().describe("The version in force"),
  judged: z.number().describe("How many executions were tried, newest first"),
  since: instantSchema.nullable().describe("When the oldest of them was submitted"),
  outOfTime: z.boolean().describe("It stopped before it reached the limit"),
  untriedOpen: z.number().describe("How many open executions were too old to be tried. A save judges those too"),
  changes: z.array(verdictChangeSchema),
  otherSlots: z.number().describe("How many keep their verdict, but for other slots"),
  applied: z.array(z.object({ rule: z.string(), executions: z.number() })),
});
export type Trial = z.infer<typeof trialSchema>;
