import type { Vocabulary } from "@/lib/core/languages/vocabulary";
import { anyOf } from "../text/patterns";

/** A pattern for the number words from `lowest` to `highest`. */
export function cardinalWords({ numbers }: Vocabulary, lowest: number, highest: number): string {
  return anyOf([...numbers.cardinals].filter(([, value]) => value >= lowest && value <= highest).map(([word]) => word));
}

/** The value of digits, or of one cardinal or ordinal word. */
export function smallNumber({ numbers }: Vocabulary, text: string | undefined = ""): number {
  return numbers.cardinals.get(text) ?? numbers.ordinals.get(text) ?? Number.parseInt(text, 10);
}
