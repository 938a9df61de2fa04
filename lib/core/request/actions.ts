import type { ToolDefinition } from "@/lib/contract/tool";
import type { Language } from "../languages/language";
import { LANGUAGES } from "../languages/languages";
import type { Action } from "../languages/topics/actions";
import { vocabularyOf } from "../languages/vocabulary";
import { spacedName, stem, wordsOfName } from "../lookup/text/names";
import { rememberByText } from "../remember";
import { lexiconOf } from "./lexicon";

export type NamedTool = Pick<ToolDefinition, "name" | "description">;

/** What a tool does, as far as its name says. */
export interface Doing {
  actions: Action[];
  /** The stems of its name. The first is taken for its verb. */
  stems: string[];
  /** The word after its verb: the "package" of `install_package`. */
  object: string;
  /** For each pair of opposites, the side that its name is on, or -1. */
  sides: number[];
}

/** These cannot be taken back, so only words for the action itself ask for them. */
const GRAVE: readonly Action[] = ["cancel", "remove", "refund", "pay"];

export function isGrave({ actions }: Doing): boolean {
  return actions.some((action) => GRAVE.includes(action));
}

export function undoes({ actions }: Doing): boolean {
  return actions.some((action) => ["cancel", "remove", "refund", "change"].includes(action));
}

/** A tool whose name says nothing is taken to change something. */
export function onlyLooks({ actions }: Doing): boolean {
  return actions.length > 0 && actions.every((action) => action === "look");
}

/** The kinds of action that a text names: those of its opening verb, or else of any word in it. */
export function actionsIn(text: string, language: Language): Action[] {
  const { kinds, lightVerb, afterDeterminer } = lexiconOf(language);
  const named: { action: Action; at: number; length: number; isHead: boolean }[] = [];
  for (const { action, head, anywhere } of kinds) {
    const match = anywhere.exec(text);
    if (match) named.push({ action, at: match.index, length: match[0].length, isHead: head.test(text) });
  }
  if (named.length === 0) return [];
  const heads = named.filter(({ isHead }) => isHead);
  // "Pay it back" is a refund, and no payment.
  const longest = Math.max(0, ...heads.map(({ length }) => length));
  const opening = heads.filter(({ length }) => length === longest).map(({ action }) => action);
  if (opening.length > 0) return opening.includes("look") ? ["look"] : opening;

  const verbs = named.filter(
    ({ action, at }) => action === "look" || lightVerb.test(text) || !afterDeterminer.test(text.slice(0, at)),
  );
  const found = (verbs.length > 0 ? verbs : named).sort((a, b) => a.at - b.at).map(({ action }) => action);
  // To ask how to cancel is not to cancel, and in verb-last languages the asking comes last.
  const looks = found[0] === "look" || (language.request.verbLast && found.at(-1) === "look");
  return looks ? ["look"] : found.filter((action) => action !== "look");
}

/** What `find_and_delete` and `search_replace` do once they have looked. */
function afterLooking(words: string[], language: Language): Action[] {
  const { grammar, roles } = vocabularyOf(language);
  const second = new RegExp(` (?:${grammar.and}|${grammar.or}) (.+)|^\\S+ (${roles.overwriting})$`).exec(
    words.join(" "),
  );
  const rest = second?.[1] ?? second?.[2] ?? "";
  // The second half of `list_orders_and_refunds` is no verb.
  return lexiconOf(language).kinds.some(({ head }) => head.test(rest)) ? actionsOfName(rest.split(" "), language) : [];
}

function actionsOfName(words: string[], language: Language): Action[] {
  const { kinds, reading } = lexiconOf(language);
  if (reading.test(words[0] ?? "")) {
    const actions = afterLooking(words, language);
    return actions.length > 0 ? actions : ["look"];
  }
  const named = words.flatMap((word) =>
    kinds.flatMap(({ action, anywhere }) => (action !== "look" && anywhere.test(word) ? [action] : [])),
  );
  // The noun of `send_payment` says more than its verb. That of `update_payment` does not.
  const grave = named[0] === "change" ? undefined : named.find((action) => GRAVE.includes(action));
  if (grave) return [grave];
  return kinds.flatMap(({ action, anywhere }) => {
    const verb = words.find((word) => kinds.some((kind) => kind.anywhere.test(word))) ?? "";
    return action !== "look" && (anywhere.test(verb) || (action === "change" && named.includes(action)))
      ? [action]
      : [];
  });
}

/** For each pair of opposites, the one side that a text names, or -1. */
export function sidesIn(text: string, language: Language): number[] {
  return lexiconOf(language).opposites.map((pair) => {
    const named = pair.map((side) => side.test(text));
    return named.every(Boolean) ? -1 : named.indexOf(true);
  });
}

/** What the first language that makes anything of the words makes of them. */
function firstFound<T>(read: (language: Language) => T[], isFound: (found: T[]) => boolean): T[] {
  for (const language of LANGUAGES) {
    const found = read(language);
    if (isFound(found)) return found;
  }
  return [];
}

/** Where the name says nothing, the first word of the description may. */
export function doingOf({ name, description = "" }: NamedTool): Doing {
  return readDoing(`${spacedName(name.slice(name.lastIndexOf(".") + 1))}/${wordsOfName(description)[0] ?? ""}`);
}

const readDoing = rememberByText(2_000, (text): Doing => {
  const [words = [], opening = []] = text.split("/").map(wordsOfName);
  const named = (some: string[]): Action[] =>
    firstFound(
      (language) => actionsOfName(some, language),
      (found) => found.length > 0,
    );
  const actions = named(words);
  return {
    actions: actions.length > 0 ? actions : named(opening),
    stems: words.filter((word) => word.length > 2).map(stem),
    object: stem(words[1] ?? ""),
    sides: firstFound(
      (language) => sidesIn(words.join(" "), language),
      (sides) => sides.some((side) => side >= 0),
    ),
  };
});
