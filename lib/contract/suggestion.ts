import { z } from "zod";
import { jsonObjectSchema } from "./json";

export const suggestionSchema = z.object({
  kind: z.enum(["intent", "reads", "free_text", "chosen", "require"]),
  rule: jsonObjectSchema,
  details: z.record(z.string(), z.union([z.string(), z.number()])).describe("What it rests on"),
  clears: z.number().describe("How many of the calls clear with it and not without, given the other suggestions"),
  holds: z.number().describe("How many clear without it, and not with it"),
  comment: z.string().describe("The details and the counts, in English"),
});
export type Suggestion = z.infer<typeof suggestionSchema>;

export const suggestionsSchema = z.object({
  calls: z.number().describe("How many calls were read"),
  clearedBefore: z.number().describe("How many of them clear under the rules in force"),
  clearedAfter: z.number().describe("How many clear with all the suggestions added"),
  items: z.array(suggestionSchema),
});
export type Suggestions = z.infer<typeof suggestionsSchema>;
