import { addRules, type NewRule } from "@/lib/contract/add-rules";
import { ParaafError } from "@/lib/contract/errors";
import type { Actor } from "@/lib/contract/history";
import { sameJson } from "@/lib/contract/json";
import type { Rules } from "@/lib/contract/rules";
import type { Rule } from "@/lib/core/rules/rule-set";
import type { App } from "../app";
import { requireValid } from "./parse-document";
import { readRules } from "./read-rules";
import { ruleSetOf } from "./rules-at";
import { saveRules } from "./save-rules";

function withItsComment({ fields, line }: Rule, lines: string[]): NewRule {
  const above = lines.slice(0, line - 1);
  const comment = above.slice(above.findLastIndex((text) => !/^\s*#/.test(text)) + 1);
  return {
    fields,
    ...(comment.length > 0 && { comment: comment.map((text) => text.replace(/^\s*# ?/, "")).join("\n") }),
  };
}

/** Adds a document's rules to those in force. One that is there already is skipped, so sending it twice is harmless. */
export async function extendRules(app: App, actor: Actor, addition: string): Promise<Rules> {
  const { rules } = requireValid(addition);
  const document = await readRules(app.db);
  const inForce = new Map(ruleSetOf(document).rules.map(({ id, fields }) => [id, fields]));
  const clash = rules.find(({ id, fields }) => inForce.has(id) && !sameJson(inForce.get(id), fields));
  if (clash) {
    const detail = `Another rule with the id "${clash.id}" is in force. Give this one another id, or edit that one.`;
    const errors = [{ pointer: `/rules/${rules.indexOf(clash)}/id`, detail, line: clash.line }];
    throw new ParaafError("invalid_rules", `Line ${clash.line}: ${detail}`, { errors });
  }
  const lines = addition.split(/\r\n?|\n/);
  const added = rules.filter(({ id }) => !inForce.has(id)).map((rule) => withItsComment(rule, lines));
  return added.length === 0
    ? document
    : saveRules(app, actor, addRules(document.source, added).source, document.version);
}
