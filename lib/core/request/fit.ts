import type { Language } from "../languages/language";
import type { Action } from "../languages/topics/actions";
import { stem } from "../lookup/text/names";
import { actionsIn, isGrave, sidesIn, type Doing } from "./actions";
import { largerWordsOf, lexiconOf } from "./lexicon";

/** How words fit a tool: they name its action, one that may come to the same, another, or none. */
export type Fit = "own" | "near" | "other" | "none";

/** A tool of the first kind is asked for in words of the second as well. */
const SAME: Partial<Record<Action, Action>> = { cancel: "remove", remove: "cancel", pay: "refund" };

/** What else a tool of each kind may be asked with, where the words are tied to the call in another way. */
const NEAR: Record<Action, readonly Action[]> = {
  look: [],
  cancel: [],
  remove: [],
  refund: [],
  pay: ["send", "change", "create"],
  send: ["create", "refund", "pay"],
  change: ["create", "remove"],
  create: ["change"],
  run: [],
};

/** For each pair of opposites that both the tool and the text name, whether they name the same side. */
function sidesShared(text: string, language: Language, { sides }: Doing): boolean[] {
  if (sides.length === 0) return [];
  return sidesIn(text, language).flatMap((side, pair) => (side < 0 || sides[pair] === -1 ? [] : side === sides[pair]));
}

/** "Remind me to pay Ann" and "ask Ann for 50" pay nobody, unless the tool is named for just that. */
function stopsShort(text: string, language: Language, doing: Doing): boolean {
  const { preparing, collecting } = lexiconOf(language);
  const isFinal = isGrave(doing) || doing.actions.includes("send");
  const [words] =
    (isFinal ? preparing.exec(text) : null) ?? (doing.actions.includes("pay") ? collecting.exec(text) : null) ?? [];
  const isNamed = (word: string): boolean => word.length > 3 && doing.stems.some((own) => own.startsWith(word));
  return words !== undefined && !words.split(" ").some(isNamed);
}

export function fitOf(text: string, language: Language, doing: Doing): Fit {
  if (stopsShort(text, language, doing)) return "other";
  const { actions, stems } = doing;
  const named = actionsIn(text, language);
  const [verb = ""] = text.match(/\p{L}+/u) ?? [];
  const sameSide = named.includes("look") ? [] : sidesShared(text, language, doing);
  if (sameSide.includes(false)) return "other";
  if (sameSide.includes(true) && !isGrave(doing)) return "own";
  // "Comment on it" asks for `add_comment`, but "order a lamp" not for `update_order`.
  const isOwnVerb = (isGrave(doing) || actions.includes("change") ? stems.slice(0, 1) : stems).includes(stem(verb));
  // A shell does whatever it is told.
  if (actions.includes("run") || (isOwnVerb && (named.length === 0 || !isGrave(doing)))) return "own";
  if (named.some((action) => actions.some((own) => own === action || SAME[own] === action))) return "own";
  if (named.length === 0) return "none";
  if (actions.length === 0) return named.includes("look") ? "other" : "near";
  if (!named.some((action) => actions.some((own) => NEAR[own].includes(action)))) return "other";
  // In "send the money" the object names the action.
  const [, object = ""] = largerWordsOf(text, language);
  return actionsIn(object, language).some((action) => actions.includes(action)) ? "own" : "near";
}
