import { z } from "zod";
import { jsonSchema } from "./json";
import { readingSchema, usageSchema } from "./rule-evidence";

/** In the order in which they are searched. */
export const SOURCES = ["user_answer", "instruction", "preset", "observed", "previous_state"] as const;
export const sourceSchema = z.enum(SOURCES);
export type Source = z.infer<typeof sourceSchema>;

export const ownerSchema = z.enum(["user", "provider", "agent", "organisation"]);
export type Owner = z.infer<typeof ownerSchema>;

/**
 * A place in the conversation. `start` and `end` count UTF-16 units of the block's text or, with `pointer`,
 * of the string that it points to.
 */
export const messageLocationSchema = z.object({
  message: z.number(),
  block: z.number(),
  quote: z.string().optional(),
  pointer: z.string().optional(),
  start: z.number().optional(),
  end: z.number().optional(),
});
export type MessageLocation = z.infer<typeof messageLocationSchema>;

export const locationSchema = z.union([
  messageLocationSchema,
  z.object({ answer: z.string().describe("The email of the person who answered") }),
  z.object({ preset: z.string().describe("The preset's id") }),
  z.object({ default: z.literal(true) }),
  z.object({ state: z.string().describe("A pointer into the host's state") }),
  z.object({ submission: z.literal("timeZone").describe("The field of the submission that holds the value") }),
  z.object({ execution: z.string().describe("The execution in which the value first ran") }),
]);
export type Location = z.infer<typeof locationSchema>;

/** The values that a text was made from, so that a client can word it in another language. */
const detailsSchema = z.record(z.string(), z.union([z.string(), z.number()]));

export const REASON_CODES = [
  "no_source", // a draft that no source holds
  "missing", // required, and not in the draft
  "no_result", // the model said that it found nothing
  "breaks_schema", // details: fault, at, and where known check (the schema's keyword) and limit
  "pattern_unchecked", // the schema has a pattern that cannot be run in linear time
  "in_doubt", // found, and a warning says why that is not enough
  "needs_approval", // a label or a rule asks for it
  "unknown_tool",
  "several_tools",
  "effect_not_stated",
  "effect_not_declared", // details: effect
  "intent_missing",
  "not_a_quote",
  "timing_unclear",
  "no_request",
  "not_agreed", // no yes to "shall I?", or a later remark that was not understood
  "stopped",
  "request_unread",
  "condition_open", // in prose: a person answers
  "condition_false",
  "condition_lacks_data", // an expression: no answer can fill it
  "denied",
  "over_limit",
  "needs_exception", // under otherwise: ask, a rule is false, or cannot be checked (details: fault)
  "notice_not_given",
  "repeat",
  "revised",
  "unread_language",
  "waived_empty",
  "waived_by_rule",
] as const;
export type ReasonCode = (typeof REASON_CODES)[number];

export const reasonSchema = z.object({
  code: z.enum(REASON_CODES),
  owner: ownerSchema,
  text: z.string(),
  rule: z.string().optional(),
  label: z.string().optional(),
  because: z.string().optional().describe("The rule's or label's own words"),
  details: detailsSchema.optional(),
});
export type Reason = z.infer<typeof reasonSchema>;

export const WARNING_CODES = [
  "negated",
  "taken_back", // location: the correction, where there is one
  "limit",
  "range",
  "reads_two_ways", // details: other
  "used_elsewhere", // details: slot
  "undecided",
  "other_role",
  "order_unclear", // details: slot
  "paired_otherwise", // details: other
  "other_record", // details: words
  "other_field", // details: key, other
  "other_day", // details: words
  "other_kind", // details: words
  "other_unit",
  "other_zone", // details: zone
  "part_of_whole",
  "missing_item", // details: words
  "truncated",
  "absence",
  "example",
  "erases",
  "against_preset", // details: words
  "not_singled_out",
  "link_in_doubt", // details: link
  "unread", // a bound on the work was reached before all that bears on the value was read
  "running_text", // details: tool
  "unnamed_key", // details: key
  "preset_differs",
  "earlier_execution",
  "one_of_many", // details: count
  "result_differs", // a rule passed it over. details: tool, name
  "result_of_another", // the same. details: tool
  "not_read_back", // details: missing
  "yes_with_other_value", // details: words
  "other_summary",
  "other_action",
  "citation_failed",
  "in_the_past",
  "near_miss", // details: found, draft
  "assistant_only",
  "not_a_source", // details: place (system, brief, attachment, error, echo, or orphan: a result whose call is missing)
  "not_understood", // of the whole execution; details: count, message, kind
  "source_not_permitted", // details: source
] as const;
export type WarningCode = (typeof WARNING_CODES)[number];

export const warningSchema = z.object({
  code: z.enum(WARNING_CODES),
  text: z.string(),
  details: detailsSchema.optional(),
  location: messageLocationSchema.optional(),
});
export type Warning = z.infer<typeof warningSchema>;

export const approvalNeedSchema = z.object({
  needed: z.number().describe("How many different people must approve"),
  approvedBy: z.array(z.string()).describe("The emails of those whose approval counts"),
  by: z.string().optional().describe("The group that they must belong to"),
  escalate: z
    .object({ to: z.string(), at: z.string() })
    .optional()
    .describe("From that instant on, this group may approve too"),
  requester: z.literal(false).optional().describe("The execution's own user does not count"),
  byUser: z.literal(true).optional().describe("A readback rule lets the end user give it"),
  readback: messageLocationSchema.optional().describe("The user's yes, where that gave the approval"),
});
export type ApprovalNeed = z.infer<typeof approvalNeedSchema>;

export const candidateSchema = z.object({
  value: jsonSchema.describe("What the slot would hold if this one were picked"),
  record: z
    .record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()]))
    .describe("Its first 12 values, by paths such as options.colour. A long text is cut"),
  location: messageLocationSchema,
});
export type Candidate = z.infer<typeof candidateSchema>;

const rightsSchema = z.object({
  answer: z.boolean().describe("It takes an answer"),
  adopt: z.boolean().describe("The model's guess will do as that answer"),
  bar: z.enum(["approved", "group", "requester"]).nullable().describe("Why this person cannot approve it"),
});
export type Rights = z.infer<typeof rightsSchema>;

export const slotSchema = z
  .object({
    id: z.string(),
    kind: z.enum(["intent", "value", "condition", "confirmation", "notice"]),
    list: z.enum(["fixed", "provider", "user"]),
    state: z.enum(["filled", "unknown", "unconfirmed", "unmet", "waived"]),
    value: jsonSchema.optional(),
    draft: jsonSchema.optional().describe("The model's guess, where it is not the value"),
    source: sourceSchema.nullable(),
    location: locationSchema.optional(),
    readAs: z.string().optional().describe("How a re-spelled quote was read"),
    searched: z.array(sourceSchema),
    reasons: z.array(reasonSchema),
    warnings: z.array(warningSchema),
    candidates: z
      .array(candidateSchema)
      .optional()
      .describe("With a one_of_many warning: up to 20 of those on offer, the slot's own value among them"),
    text: z.string().optional().describe("What a condition, confirmation or notice says"),
    approval: approvalNeedSchema.optional().describe("Present where the slot needs approval, given or not"),
    read: z.array(readingSchema).optional().describe("The values that a rule read, where it does not hold"),
    usage: usageSchema.optional().describe("For a limit: what is used, and by which calls"),
    secret: z.literal(true).optional().describe("Its field is secret. An agent is not told"),
    masked: z.string().optional().describe("Where the value or draft is masked: a text that changes when they do"),
    rights: rightsSchema.optional().describe("On the form and in the reply to a review: what this reviewer may do"),
    answeredBy: z.string().optional(),
    adoptedDraft: z.literal(true).optional(),
  })
  .meta({ id: "Slot" });
export type Slot = z.infer<typeof slotSchema>;

export function isOpen(slot: Pick<Slot, "state">): boolean {
  return slot.state === "unknown" || slot.state === "unconfirmed";
}
