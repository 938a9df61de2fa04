import { z } from "zod";

/** A server may leave it out, or report it in a way of its own. */
export const usageSchema = z
  .object({ prompt_tokens: z.number(), completion_tokens: z.number() })
  .transform(({ prompt_tokens, completion_tokens }) => ({ read: prompt_tokens, written: completion_tokens }))
  .optional()
  .catch(undefined);
