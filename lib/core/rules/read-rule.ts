import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";
import { didYouMean, nearestWord } from "./did-you-mean";
import { ruleFieldsSchema, type RuleFields } from "./rule-fields";
import type { Action, Rule } from "./rule-set";

/** `path` leads from the rule to the place of the fault. */
export interface RuleFault {
  path: PropertyKey[];
  detail: string;
}

const KEYS = Object.keys(ruleFieldsSchema.shape);

const VERBS = [
  ...["confirm", "require", "ask", "readback", "deny", "notice"],
  ...["sources", "waive", "pass", "effects", "expires"],
];

/** The keys that go with one verb only. */
const COMPANIONS: Record<string, string> = {
  by: "confirm: call",
  approvals: "confirm: call",
  requester: "confirm: call",
  covers: "require",
  slot: "sources",
};

export function readRule(fields: Json, line: number): Rule | RuleFault[] {
  if (!isJsonObject(fields)) {
    return [{ path: [], detail: "A rule is a set of keys, such as { id: large, confirm: call }" }];
  }
  const parsed = ruleFieldsSchema.safeParse(fields);
  const issues = parsed.error?.issues.map(({ path, message }) => ({ path, detail: `${String(path[0])}: ${message}` }));
  const faults = [...keyFaults(fields), ...(issues ?? [])];
  if (!parsed.success || faults.length > 0) return faults;
  const { id, because, tool, agent, user, when } = parsed.data;
  return { id, line, fields, because, scope: { tool, agent, user, when }, ...actionOf(parsed.data) };
}

function keyFaults(fields: JsonObject): RuleFault[] {
  const keys = Object.keys(fields);
  const unknown = keys.filter((key) => !KEYS.includes(key));
  const faults = unknown.map((key): RuleFault => {
    // In { deny: Ask first, then pay }, YAML reads the words after the comma as a key with no value.
    const advice = didYouMean(key, KEYS) || (fields[key] === null ? " Put a text that has a comma in quotes." : "");
    return { path: [key], detail: `"${key}" is not a key of a rule.${advice}` };
  });

  const [verb, ...extra] = keys.filter((key) => VERBS.includes(key));
  for (const key of extra) {
    faults.push({ path: [key], detail: `A rule has one verb, and this one has ${verb} and ${key}. Make two rules` });
  }
  if (verb === undefined) {
    const isMisspelt = unknown.some((key) => nearestWord(key, VERBS) !== undefined);
    return isMisspelt ? faults : [...faults, { path: [], detail: `A rule needs one verb: ${VERBS.join(", ")}` }];
  }

  const form = verb === "confirm" && [fields.confirm].flat().includes("call") ? "confirm: call" : verb;
  for (const [key, needed] of Object.entries(COMPANIONS)) {
    if (keys.includes(key) && form !== needed) faults.push({ path: [key], detail: `${key} goes only with ${needed}` });
  }
  if (verb === "sources" && !keys.includes("slot")) {
    faults.push({ path: [verb], detail: "sources needs the slot that it is for, such as slot: /to" });
  }
  return faults;
}

function actionOf(fields: RuleFields): Action {
  const { confirm, by, approvals, requester } = fields;
  if (confirm?.includes("call")) return { verb: "confirm_call", by, approvals, requester };
  if (confirm) return { verb: "confirm", pointers: confirm };
  if (fields.require) return { verb: "require", expression: fields.require, covers: fields.covers };
  if (fields.ask) return { verb: "ask", text: fields.ask };
  if (fields.deny) return { verb: "deny", text: fields.deny };
  if (fields.notice) return { verb: "notice", text: fields.notice };
  if (fields.sources) return { verb: "sources", sources: fields.sources, pointers: fields.slot ?? [] };
  if (fields.waive) return { verb: "waive", slots: fields.waive };
  if (fields.effects) return { verb: "effects", effects: fields.effects };
  if (fields.expires) return { verb: "expires", milliseconds: fields.expires };
  return { verb: fields.pass ? "pass" : "readback" };
}
