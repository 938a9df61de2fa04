import type { Json } from "@/lib/contract/json";
import { scanJson, type Watcher } from "./scan-json";

const KEEP_DIGITS: Watcher = {
  checks: () => false,
  onDuplicateKey: () => {},
  onLoneSurrogate: () => {},
  onInexactNumber: () => true,
};

// A failed JSON.parse is slow, and most prose can be told from JSON by its ends.
const STARTS_LIKE_JSON = /^(?:[[{"]|-?\d[-+.\deE]*$|(?:true|false|null)$)/;
const FENCE = /^```(?:json)?\r?\n/;

function unfenced(text: string): string {
  const opening = FENCE.exec(text);
  return opening && text.endsWith("```") ? text.slice(opening[0].length, -3).trim() : text;
}

/** The value of a text that is nothing but JSON. A number that a double would change becomes a string. */
export function jsonInText(text: string): Json | undefined {
  const source = unfenced(text.trim());
  if (!STARTS_LIKE_JSON.test(source)) return undefined;
  let value: Json;
  try {
    value = JSON.parse(source) as Json;
  } catch {
    return undefined;
  }
  const rewritten = scanJson(source, KEEP_DIGITS);
  if (rewritten === null) return undefined;
  return rewritten === source ? value : (JSON.parse(rewritten) as Json);
}
