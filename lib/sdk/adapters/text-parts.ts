import { resultText } from "../guard/tell-model";

/** A note goes in a part of its own, so that a JSON result stays JSON for later lookups. */
export function withNotePart(result: unknown, note: string): { type: "text"; text: string }[] {
  return [resultText(result), note].filter((text) => text !== "").map((text) => ({ type: "text", text }));
}
