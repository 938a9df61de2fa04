import { chatModel } from "@/lib/harness/model/chat-model";
import type { Model } from "@/lib/harness/model/model";
import { rawModel } from "@/lib/harness/model/raw-model";
import type { ModelOptions } from "./model-options";

export function given(flag: string, value: string | undefined): string {
  if (!value?.trim()) throw new Error(`Give ${flag}. See --help.`);
  return value;
}

export function openModel(options: Omit<ModelOptions, "steps">): Model {
  const baseUrl = given("--base-url", options.baseUrl);
  if (!/^https?:\/\//i.test(baseUrl) || !URL.canParse(baseUrl)) {
    throw new Error("--base-url must start with http:// or https://, as in http://127.0.0.1:11434/v1.");
  }
  const { username, password } = new URL(baseUrl);
  if (username || password) throw new Error("Put the key in PARAAF_MODEL_API_KEY, not in --base-url.");
  const endpoint = {
    baseUrl,
    model: given("--model", options.model),
    // Not OPENAI_API_KEY, which would then go to whichever address is given.
    apiKey: process.env.PARAAF_MODEL_API_KEY?.trim(),
    maxTokens: options.maxTokens,
    timeoutSeconds: options.timeout,
  };
  if (options.template && !options.raw) throw new Error("--template needs --raw.");
  return options.raw ? rawModel(endpoint, options.template) : chatModel(endpoint);
}
