import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";
import type { Citations } from "@/lib/contract/submission";
import type { Annex } from "./annex";

const NO_SOURCE: readonly unknown[] = ["assistant", "ai", "system", "developer", "function_call", "reasoning"];

function holdsText(value: Json | undefined, text: string): boolean {
  if (typeof value === "string") return value.includes(text);
  return (Array.isArray(value) || isJsonObject(value)) && Object.values(value).some((child) => holdsText(child, text));
}

/** A model cannot count messages, so it only quotes. A wrong guess here is a warning: the server checks the place. */
export function messageWith(messages: readonly JsonObject[], quote: string): number {
  const mayBeSource = (message: JsonObject): boolean => !NO_SOURCE.includes(message.role ?? message.type);
  const index = messages.findLastIndex((message) => mayBeSource(message) && holdsText(message, quote));
  return Math.max(index, 0);
}

export function slotId(field: string): string {
  return field.startsWith("/") ? field : `/${field}`;
}

export function citationsOf(annex: Annex, messages: readonly JsonObject[]): Citations {
  const citations: Citations = {};
  for (const { slot, quote } of annex.citations ?? []) {
    citations[slotId(slot)] = { message: messageWith(messages, quote), quote };
  }
  for (const slot of annex.no_result ?? []) citations[slotId(slot)] = "no_result";
  return citations;
}
