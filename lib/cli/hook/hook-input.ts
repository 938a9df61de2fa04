import { z } from "zod";
import { jsonObjectSchema, jsonSchema } from "@/lib/contract/json";
import { nameSchema } from "@/lib/contract/text";
import { readJson } from "@/lib/formats/json/read-json";

const inputSchema = z.object({
  hook_event_name: z.enum(["PreToolUse", "PostToolUse", "PostToolUseFailure"]),
  session_id: nameSchema,
  transcript_path: z.string().nullish(),
  cwd: z.string().nullish(),
  /** Present in a subagent. It becomes part of a path. */
  agent_id: z
    .string()
    .regex(/^[\w-]+$/)
    .nullish(),
  tool_name: nameSchema,
  tool_input: jsonObjectSchema,
  tool_response: jsonSchema.optional(),
  error: z.string().optional(),
});
export type HookInput = z.infer<typeof inputSchema>;

export function readHookInput(text: string): HookInput {
  if (text.trim() === "") throw new Error("The hook got no input. Claude Code sends the event on standard input.");
  const parsed = inputSchema.safeParse(readJson(text, ["tool_input"]));
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(({ path, message }) => `${path.join(".") || "input"}: ${message}`);
  throw new Error(`The hook's input is not a tool event. ${faults.join("; ")}.`);
}
