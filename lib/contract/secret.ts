import { z } from "zod";
import { jsonSchema, type Json } from "./json";

/** Takes the place of each character of a secret in a text, so that places in that text still count right. */
export const MASK_CHARACTER = "•";

/** Takes the place of a whole value, whatever its length. */
export const MASKED = MASK_CHARACTER.repeat(8);

/** One alone is the bullet of a list. */
export function holdsMask(value: Json): boolean {
  return JSON.stringify(value).includes(MASK_CHARACTER.repeat(2));
}

export const revealRequestSchema = z.strictObject({
  slot: z.string().max(10_000),
  judgement: z.int().positive().max(1e9).describe("The judgement that the page showed"),
});
export type RevealRequest = z.infer<typeof revealRequestSchema>;

export const revealedSchema = z.object({
  slot: z.string(),
  value: jsonSchema.optional(),
  draft: jsonSchema.optional().describe("The model's guess, where it is not the value"),
});
export type Revealed = z.infer<typeof revealedSchema>;
