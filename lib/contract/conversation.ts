import { z } from "zod";
import { jsonSchema } from "./json";

const place = {
  message: z.number().describe("The message's index, as the agent sent it"),
  block: z.number().describe("The block's index among the blocks of that message"),
};

const textBlockSchema = z.object({ ...place, kind: z.enum(["user", "assistant", "system"]), text: z.string() });

const callBlockSchema = z.object({ ...place, kind: z.literal("call"), tool: z.string(), arguments: jsonSchema });

const resultBlockSchema = z.object({
  ...place,
  kind: z.literal("result"),
  call: z.number().nullable().describe("The position of its call among all blocks; null if that is missing"),
  tool: z.string().nullable(),
  text: z.string(),
  json: jsonSchema.optional().describe("Where the result is JSON. A number that a double would change is a string"),
  format: z
    .enum(["yaml", "csv", "markdown"])
    .optional()
    .describe("Where `json` was read from a text of this kind. Its values are all strings"),
  error: z.boolean(),
});

/** Reasoning, an attachment, or a kind that Paraaf does not know. Never a source. */
const otherBlockSchema = z.object({
  ...place,
  kind: z.literal("other"),
  label: z.string(),
  text: z.string(),
  unread: z.literal(true).optional().describe("Its kind is not known"),
});

/** One part of a message, whichever format it came in. Trust goes by block, not by role. */
export const blockSchema = z
  .union([textBlockSchema, callBlockSchema, resultBlockSchema, otherBlockSchema])
  .meta({ id: "Block" });

export type Block = z.infer<typeof blockSchema>;
export type TextBlock = z.infer<typeof textBlockSchema>;
export type CallBlock = z.infer<typeof callBlockSchema>;
export type ResultBlock = z.infer<typeof resultBlockSchema>;
export type Conversation = readonly Block[];
