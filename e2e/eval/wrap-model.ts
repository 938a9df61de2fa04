import { join } from "node:path";
import { digestOf } from "@/lib/core/digest";
import type { Model } from "@/lib/harness/model/model";
import { OutOfTime } from "./run-trials";
import { stored } from "./store";

/** Starts no model call after the deadline. */
export function until(deadline: number, model: Model): Model {
  return (prompt) => (Date.now() < deadline ? model(prompt) : Promise.reject(new OutOfTime()));
}

/** At temperature 0 a prompt is asked once, so arms that show the model the same are compared on the same reply. */
export function remembering(folder: string, model: Model): Model {
  return (prompt) =>
    prompt.temperature > 0
      ? model(prompt)
      : stored(join(folder, `${digestOf(JSON.stringify(prompt)).slice(-32)}.json`), () => model(prompt));
}

/** Null once a reply came with no count. */
export type Tokens = { read: number; written: number } | null;

export function counting(model: Model): { model: Model; tokens(): Tokens } {
  let sum: Tokens = { read: 0, written: 0 };
  return {
    tokens: () => sum,
    async model(prompt) {
      const reply = await model(prompt);
      sum = addTokens(sum, reply.tokens ?? null);
      return reply;
    },
  };
}

export function addTokens(one: Tokens, other: Tokens): Tokens {
  return one && other && { read: one.read + other.read, written: one.written + other.written };
}
