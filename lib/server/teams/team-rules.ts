import { rememberByIdentity } from "@/lib/core/remember";
import type { RuleSet } from "@/lib/core/rules/rule-set";
import { hashJson } from "../hashing";

export interface TeamRules extends RuleSet {
  /** Names these rules, so that an audience which was worked out under others is not taken for theirs. */
  basis: string;
}

/** Null if there are none: every operator then sees every call. */
export const teamRulesOf = rememberByIdentity((all: RuleSet): TeamRules | null => {
  const rules = all.rules.filter(({ verb }) => verb === "team");
  const scopes = rules.map(({ fields: { id, because, ...scope } }) => hashJson(scope));
  return rules.length === 0 ? null : { rules, basis: hashJson(scopes.sort()).slice(0, 16) };
});
