import { z } from "zod";
import { jsonSchema } from "./json";

export const LEFT_OUT = "…";

export const readingSchema = z.object({
  path: z.string().describe("As the expression spells it"),
  values: z.array(jsonSchema).describe("In a loop, the last few. What is left out of a long value is …"),
});
export type Reading = z.infer<typeof readingSchema>;

const countedCallSchema = z.object({
  execution: z.string().optional(),
  at: z.string().optional().describe("When it was claimed"),
  message: z.number().optional().describe("With no server: the message that holds the call"),
  amount: z.number().nullable().describe("What it used: 1 for a count, and null if its amount cannot be read"),
});
export type CountedCall = z.infer<typeof countedCallSchema>;

/** What earlier calls have used of a limit. */
export const usedSchema = z.object({
  used: z.number(),
  count: z.number().describe("How many calls used it"),
  unread: z.number().describe("How many of them have no amount that can be read"),
  calls: z.array(countedCallSchema).describe("The newest of them, newest first"),
});
export type Used = z.infer<typeof usedSchema>;

export const usageSchema = usedSchema.extend({
  calls: usedSchema.shape.calls.optional().describe("The newest of them, newest first. An agent does not see them"),
  max: z.number(),
  adds: z.number().nullable().describe("What this call would use; null if its amount cannot be read"),
  sum: z.string().optional().describe("The field that is added up. Without it, calls are counted"),
  within: z.string().optional().describe("As the rule gives it, such as 24h"),
});
export type Usage = z.infer<typeof usageSchema>;

/** The values as a rule would spell them, with a bare … for what is left out. */
export function spellReading({ values }: Reading): string {
  return values.map((value) => JSON.stringify(value).replace(/(?<=^|[[,])"…"/g, "…")).join(", ");
}
