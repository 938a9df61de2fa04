import { isJsonObject, type Json } from "@/lib/contract/json";
import { toPointer } from "@/lib/contract/pointer";
import { didYouMean } from "./did-you-mean";
import { readRule, type RuleFault } from "./read-rule";
import { readYaml, type Position } from "./read-yaml";
import type { Rule, RuleSet } from "./rule-set";

export interface RulesFault extends Position {
  pointer: string;
  detail: string;
}

const MAX_RULES = 1000;
const MAX_FAULTS = 100;
const SHAPE = 'The document has one key, "rules", with a list of rules. For none, write "rules: []"';

/** Reads a YAML or JSON document. It gives all the rules, or every fault with its line and none of them. */
export function parseRules(source: string): { rules: RuleSet } | { faults: RulesFault[] } {
  const { value, errors, positionOf } = readYaml(source);
  if (errors.length > 0) return report(errors.map((error) => ({ ...error, pointer: "" })));

  const { items, faults } = readList(value);
  const rules: Rule[] = [];
  const lineOfId = new Map<Json, number>();
  for (const [position, item] of items.entries()) {
    const { line } = positionOf(["rules", position]);
    const read = readRule(item, line);
    const own = Array.isArray(read) ? read : [];
    if (!Array.isArray(read)) rules.push(read);

    const id = isJsonObject(item) && typeof item.id === "string" ? item.id : null;
    if (lineOfId.has(id)) own.push({ path: ["id"], detail: `The rule on line ${lineOfId.get(id)} has this id too` });
    else if (id !== null) lineOfId.set(id, line);
    for (const { path, detail } of own.slice(0, MAX_FAULTS))
      faults.push({ path: ["rules", position, ...path], detail });
  }
  if (faults.length === 0) return { rules: { rules } };
  const placed = faults
    .slice(0, MAX_FAULTS)
    .map(({ path, detail }) => ({ ...positionOf(path), pointer: toPointer(path), detail }));
  return report(placed);
}

/** An empty document is a fault, since it is more often a failed upload than a wish to drop every rule. */
function readList(document: Json): { items: Json[]; faults: RuleFault[] } {
  if (!isJsonObject(document)) return { items: [], faults: [{ path: [], detail: SHAPE }] };
  const faults: RuleFault[] = Object.keys(document)
    .filter((key) => key !== "rules")
    .map((key) => ({
      path: [key],
      detail: `"${key}" is not a key of the document.${didYouMean(key, ["rules"])} ${SHAPE}`,
    }));
  // "rules:" with every line under it commented out.
  const items = document.rules === null ? [] : document.rules;
  if (!Array.isArray(items))
    return { items: [], faults: faults.length > 0 ? faults : [{ path: ["rules"], detail: SHAPE }] };
  if (items.length <= MAX_RULES) return { items, faults };
  return { items: [], faults: [{ path: ["rules", MAX_RULES], detail: `There are more than ${MAX_RULES} rules` }] };
}

function report(faults: RulesFault[]): { faults: RulesFault[] } {
  const sentences = faults
    .slice(0, MAX_FAULTS)
    .map((fault) => ({ ...fault, detail: fault.detail.replace(/(?<![.?])$/, ".") }));
  return { faults: sentences.sort((a, b) => a.line - b.line || a.column - b.column) };
}
