import { ParaafError } from "@/lib/contract/errors";
import { isJsonObject, type Json } from "@/lib/contract/json";
import type { Judgement } from "@/lib/core/case";
import { judgeAlone } from "@/lib/core/judge-alone";
import type { RuleSet } from "@/lib/core/rules/rule-set";
import { jsonInText } from "@/lib/formats/json/json-in-text";
import { InputError } from "./input-error";
import { parseEntry, readCall } from "./read-call";
import type { Entry } from "./split-entries";

interface Named {
  /** The call's own id, if it has one. */
  id: string | number | undefined;
  entry: Pick<Entry, "line" | "item">;
}

export type Judged = Named & { tool: string; judgement: Judgement };
export type Checked = Judged | (Named & { error: string });

function idIn(value: Json | undefined): Named["id"] {
  const id = isJsonObject(value) ? value.id : undefined;
  return typeof id === "string" || typeof id === "number" ? id : undefined;
}

export function placeOf({ line, item }: Named["entry"]): string {
  return item === undefined ? `line ${line}` : `call ${item}, line ${line}`;
}

export function checkEntry(entry: Entry, rules: RuleSet): Checked {
  if (entry.fault) return { id: undefined, entry, error: entry.fault };
  try {
    const value = parseEntry(entry.text);
    const call = readCall(value);
    return { id: idIn(value), entry, tool: call.facts.tool, judgement: judgeAlone({ ...call, rules }) };
  } catch (error) {
    if (!(error instanceof InputError || error instanceof ParaafError)) throw error;
    return { id: idIn(jsonInText(entry.text)), entry, error: error.message };
  }
}
