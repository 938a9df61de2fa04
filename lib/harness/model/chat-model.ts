import { z } from "zod";
import { jsonSchema, type JsonObject } from "@/lib/contract/json";
import { modelTurns, toOpenAi } from "../messages";
import { post, type Endpoint } from "./endpoint";
import { functionOf, withoutControlTokens, type Model } from "./model";
import { readCall, readWrittenCalls } from "./read-calls";
import { usageSchema } from "./usage";

const callSchema = z.object({
  id: z.string().nullish(),
  function: z.object({ name: z.string().nullish(), arguments: jsonSchema.optional() }),
});
const partsSchema = z
  .array(z.object({ text: z.string().default("") }))
  .transform((parts) => parts.map(({ text }) => text).join(""));
const choiceSchema = z.object({
  finish_reason: z.string().nullish(),
  message: z.object({
    content: z.union([z.string(), partsSchema]).nullish(),
    refusal: z.string().nullish(),
    tool_calls: z.array(callSchema).nullish(),
  }),
});
const replySchema = z.object({ choices: z.tuple([choiceSchema], z.unknown()), usage: usageSchema });

/** `/chat/completions`, with native tool calls. */
export function chatModel(endpoint: Endpoint): Model {
  return async ({ messages, tools, temperature }) => {
    const turns = JSON.parse(withoutControlTokens(JSON.stringify(modelTurns(messages).map(toOpenAi)))) as JsonObject[];
    const request = { messages: turns, tools: tools.map(functionOf), temperature };
    const { choices, usage: tokens } = await post(endpoint, "/chat/completions", request, replySchema);
    const [{ message, finish_reason }] = choices;

    const text = message.content || message.refusal || "";
    const isCutOff = finish_reason === "length";
    // A server that cannot parse a call hands it over as text.
    if (!message.tool_calls?.length) return { ...readWrittenCalls(text), isCutOff, tokens };
    const calls = message.tool_calls.map(({ id, function: called }) => ({
      ...readCall(called.name || "unknown", called.arguments),
      id: id ?? "",
    }));
    return { text: text.trim(), calls, isCutOff, tokens };
  };
}
