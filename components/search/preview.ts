import type { Execution } from "@/lib/contract/execution";
import type { Json } from "@/lib/contract/json";
import { leavesOf } from "@/lib/contract/pointer";
import { searchKeys } from "@/lib/contract/search-keys";

const VALUES_SHOWN = 4;
const CHARACTERS_SHOWN = 48;

interface Previewed {
  pointer: string;
  text: string;
  /** The model's draft, which is not what runs. */
  isGuess: boolean;
  isMatch: boolean;
}

/** The first few values of a call. One that the search matched is never cut off from the list. */
export function previewOf(
  execution: Pick<Execution, "arguments" | "slots">,
  sought: string,
): { shown: Previewed[]; more: number } {
  const keys: string[] = sought === "" ? [] : searchKeys(sought);
  const previewed = (pointer: string, value: Json, isGuess: boolean): Previewed => {
    const whole = typeof value === "string" ? value : JSON.stringify(value);
    const text = whole.length > CHARACTERS_SHOWN ? `${whole.slice(0, CHARACTERS_SHOWN).toWellFormed()}…` : whole;
    return {
      pointer,
      text: text.replace(/\n+/g, " "),
      isGuess,
      isMatch: keys.includes(searchKeys(whole)[0]),
    };
  };
  const values = leavesOf(execution.arguments)
    .filter(({ value }) => value !== null)
    .map(({ pointer, value }) => previewed(pointer, value, false));
  const guesses = execution.slots.flatMap(({ id, kind, state, draft }) => {
    if (kind !== "value" || draft === undefined) return [];
    const guess = previewed(id, draft, true);
    return state === "unknown" || guess.isMatch ? [guess] : [];
  });
  const all = [...values, ...guesses].sort((a, b) => Number(b.isMatch) - Number(a.isMatch));
  return { shown: all.slice(0, VALUES_SHOWN), more: Math.max(0, all.length - VALUES_SHOWN) };
}
