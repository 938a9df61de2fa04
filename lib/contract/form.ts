import { z } from "zod";
import { blockSchema } from "./conversation";
import { executionSchema, verdictSchema } from "./execution";
import { jsonObjectSchema, jsonSchema } from "./json";
import { messageLocationSchema, slotSchema } from "./slot";

/** What the tool's schema says of one value slot. */
export const fieldSchema = z.object({
  name: z.string().describe("The nearest property name; an array's items take the array's"),
  title: z.string().describe("The schema's title, or the name in plain words"),
  description: z.string().describe("Without labels; an array's items fall back on the array's"),
  schema: jsonObjectSchema.describe("With local references resolved, and allOf merged"),
  required: z.boolean(),
  named: z.boolean().describe("False under a key that the schema does not name"),
});
export type Field = z.infer<typeof fieldSchema>;

/** All that the console needs to show one execution. */
export const formSchema = z.object({
  execution: executionSchema,
  tool: z.object({ title: z.string(), description: z.string() }).nullable(),
  fields: z.record(z.string(), fieldSchema).describe("For each value slot, list of slots and field that was left out"),
  records: z
    .array(z.object({ slot: z.string(), value: jsonSchema, location: messageLocationSchema }))
    .describe("Where a result has the record of an id: a slot's value or guess, or a candidate of a bare list"),
  unrecorded: z
    .array(z.object({ slot: z.string(), isMentioned: z.boolean().describe("A result holds the id all the same") }))
    .describe("The slots whose value or guess is an id of which no result has a record"),
  blocks: z.array(blockSchema),
  state: jsonObjectSchema,
  locale: z.string().nullable(),
  timeZone: z.string().nullable(),
  previous: z.record(z.string(), jsonSchema).describe("For each slot that has changed, the value last approved"),
  added: z.array(z.string()).describe("The slots that have come since the last approval"),
  removed: z.record(z.string(), jsonSchema).describe("The slots that have gone since then, with their values"),
  removedRows: z
    .array(z.object({ list: z.string(), row: jsonSchema, by: z.string() }))
    .describe("Rows that a person took out"),
  ownReview: z.number().nullable().describe("The judgement that the caller's newest review gave"),
  omitted: z.array(z.object({ slot: z.string(), by: z.string() })).describe("Fields that a person left out"),
});
export type Form = z.infer<typeof formSchema>;

/** What a review would lead to. Nothing is stored. */
export const reviewPreviewSchema = z.object({ verdict: verdictSchema, slots: z.array(slotSchema) });
export type ReviewPreview = z.infer<typeof reviewPreviewSchema>;
