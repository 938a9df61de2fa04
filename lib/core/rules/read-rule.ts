import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";
import { didYouMean, nearestWord } from "./did-you-mean";
import { companionFields, ruleFieldsSchema, verbFields } from "./rule-fields";
import type { Rule } from "./rule-set";
import { actionOf, APPROVERS, spellingOf, VERBS, verbUnder, type Verb, type VerbKey } from "./verbs";

/** `path` leads from the rule to the place of the fault. */
export interface RuleFault {
  path: PropertyKey[];
  detail: string;
}

const KEYS = Object.keys(ruleFieldsSchema.shape);

const VERB_KEYS = Object.keys(verbFields);

function isVerbKey(key: string): key is VerbKey {
  return VERB_KEYS.includes(key);
}

export function readRule(fields: Json, line: number): Rule | RuleFault[] {
  if (!isJsonObject(fields)) {
    return [{ path: [], detail: "A rule is a set of keys, such as { id: large, confirm: call }" }];
  }
  const parsed = ruleFieldsSchema.safeParse(fields);
  const issues = parsed.error?.issues.map(({ path, message }) => ({ path, detail: `${String(path[0])}: ${message}` }));
  const faults = [...keyFaults(fields), ...(issues ?? [])];
  const key = Object.keys(fields).find(isVerbKey);
  if (!parsed.success || key === undefined || faults.length > 0) return faults;
  const { id, because, tool, agent, user, when } = parsed.data;
  return {
    id,
    line,
    fields,
    because,
    scope: { tool, agent, user, when },
    ...actionOf(verbUnder(key, fields), parsed.data),
  };
}

function keyFaults(fields: JsonObject): RuleFault[] {
  const keys = Object.keys(fields);
  const unknown = keys.filter((key) => !KEYS.includes(key));
  const faults = unknown.map((key): RuleFault => {
    // In { deny: Ask first, then pay }, YAML reads the words after the comma as a key with no value.
    const advice = didYouMean(key, KEYS) || (fields[key] === null ? " Put a text that has a comma in quotes." : "");
    return { path: [key], detail: `"${key}" is not a key of a rule.${advice}` };
  });

  const [verb, ...extra] = keys.filter(isVerbKey);
  for (const key of extra) {
    faults.push({ path: [key], detail: `A rule has one verb, and this one has ${verb} and ${key}. Make two rules` });
  }
  if (verb === undefined) {
    const isMisspelt = unknown.some((key) => nearestWord(key, VERB_KEYS) !== undefined);
    return isMisspelt ? faults : [...faults, { path: [], detail: `A rule needs one verb: ${VERB_KEYS.join(", ")}` }];
  }

  for (const key of keys.filter((key) => Object.hasOwn(companionFields, key))) {
    const takers = (Object.keys(VERBS) as Verb[]).filter((taker) =>
      VERBS[taker].companions?.some((own) => own === key),
    );
    if (takers.includes(verbUnder(verb, fields))) continue;
    faults.push({ path: [key], detail: `${key} goes only with ${takers.map(spellingOf).join(" or ")}` });
  }
  const approver = APPROVERS.find((key) => keys.includes(key));
  if (approver && VERBS[verb].companions?.includes("otherwise") && !keys.includes("otherwise")) {
    faults.push({ path: [approver], detail: `${verb} takes ${approver} only together with otherwise: ask` });
  }
  if (keys.includes("escalate") && !keys.includes("by")) {
    faults.push({ path: ["escalate"], detail: "escalate needs by: without it, anyone may approve from the start" });
  }
  if (verb === "sources" && !keys.includes("slot")) {
    faults.push({ path: [verb], detail: "sources needs the slot that it is for, such as slot: /to" });
  }
  return faults;
}
