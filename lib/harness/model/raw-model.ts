import { z } from "zod";
import { render, replyStart, type Template } from "./chatml";
import { post, type Endpoint } from "./endpoint";
import type { Model } from "./model";
import { QWEN } from "./qwen-template";
import { CALL_OPENS, readWrittenCalls } from "./read-calls";
import { SMOLLM2 } from "./smollm2-template";
import { usageSchema } from "./usage";

export const TEMPLATES = { qwen: QWEN, smollm2: SMOLLM2 } satisfies Record<string, Template>;
export type TemplateName = keyof typeof TEMPLATES;

/** Never a tool tag: a reply may hold several calls, and a file may hold the tag. */
const STOP = ["<|im_end|>", "<|im_start|>", "<|endoftext|>"];

const choiceSchema = z.object({ text: z.string(), finish_reason: z.string().nullish() });
const replySchema = z.object({ choices: z.tuple([choiceSchema], z.unknown()), usage: usageSchema });

/** A server that does not stop lets the model write the next turns too. */
function ownTurn(text: string): string {
  return STOP.reduce((kept, token) => kept.split(token, 1)[0] ?? "", text);
}

/** `/completions`, with the model's chat template written out here. */
export function rawModel(endpoint: Endpoint, templateName: TemplateName = "qwen"): Model {
  const template = TEMPLATES[templateName];
  return async ({ messages, tools, temperature, prefill }) => {
    const start = prefill ? replyStart(template, prefill) : "";
    const request = { prompt: render(template, messages, tools) + start, temperature, stop: STOP };
    const { choices, usage: tokens } = await post(endpoint, "/completions", request, replySchema);
    const [{ text, finish_reason }] = choices;
    const written = ownTurn(text);
    const standsAlone = written.trim() === "" || written.trimStart().startsWith(CALL_OPENS);
    return {
      ...readWrittenCalls(standsAlone ? written : start + written),
      isCutOff: finish_reason === "length",
      tokens,
    };
  };
}
