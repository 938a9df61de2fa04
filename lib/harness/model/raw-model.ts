import { z } from "zod";
import { post, type Endpoint } from "./endpoint";
import type { Model } from "./model";
import { renderQwen } from "./qwen-template";
import { CALL_OPENS, readWrittenCalls } from "./read-calls";

/** Never a tool tag: a reply may hold several calls, and a file may hold the tag. */
const STOP = ["<|im_end|>", "<|im_start|>", "<|endoftext|>"];

const choiceSchema = z.object({ text: z.string(), finish_reason: z.string().nullish() });
const replySchema = z.object({ choices: z.tuple([choiceSchema], z.unknown()) });

/** A server that does not stop lets the model write the next turns too. */
function ownTurn(text: string): string {
  return STOP.reduce((kept, token) => kept.split(token, 1)[0] ?? "", text);
}

/** `/completions`, with the Qwen 2.5 chat template. */
export function rawModel(endpoint: Endpoint): Model {
  return async ({ messages, tools, temperature, prefill = "" }) => {
    const request = { prompt: renderQwen(messages, tools) + prefill, temperature, stop: STOP };
    const [{ text, finish_reason }] = (await post(endpoint, "/completions", request, replySchema)).choices;
    const written = ownTurn(text);
    const standsAlone = written.trim() === "" || written.trimStart().startsWith(CALL_OPENS);
    return { ...readWrittenCalls(standsAlone ? written : prefill + written), isCutOff: finish_reason === "length" };
  };
}
