import type { Execution } from "@/lib/contract/execution";
import type { Intent } from "@/lib/contract/submission";

function quoteOf({ slots }: Execution, id: string): string | undefined {
  const location = slots.find((slot) => slot.id === id)?.location;
  return location && "quote" in location ? location.quote : undefined;
}

/** What the execution shows of its intent. A revision replaces the whole intent, and a model restates only a part. */
export function recordedIntent(execution: Execution): Intent {
  const conditions = execution.slots.filter(({ id, list }) => list === "fixed" && id.startsWith("condition:intent-"));
  return {
    action: quoteOf(execution, "intent:action"),
    timing: quoteOf(execution, "intent:timing"),
    conditions: conditions.flatMap(({ text }) => text ?? []),
  };
}

/** Only the server can tell "go ahead" from "make it tomorrow", and it does not judge a cleared call's new words. */
export function namesOtherTiming(execution: Execution, intent: Intent | undefined): boolean {
  const words = (quote: string): string =>
    quote
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, " ")
      .trim();
  const recorded = quoteOf(execution, "intent:timing");
  return recorded !== undefined && intent?.timing !== undefined && words(intent.timing) !== words(recorded);
}
