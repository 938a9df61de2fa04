import { matchesGlob } from "./glob";
import type { RuleInput } from "./expression";
import type { Scope } from "./rule-set";

/** Whether a call is in a rule's scope. Null where the scope lacks data, or fails. */
export type InScope = boolean | null;

export function inScope(scope: Scope, input: RuleInput): InScope {
  const { tool, agent, user } = input.case.facts;
  const byName = namesCall(scope, { tool, agent, user, provider: input.case.tool?.provider ?? null });
  return byName === false || scope.when === undefined ? byName : all([byName, scope.when.evaluate(input).holds]);
}

/** The part of a scope that goes by names alone. */
export function namesCall(
  { tool, agent, user }: Scope,
  call: { tool: string; provider: string | null; agent: string | null; user: string | null },
): InScope {
  const meant = meantTool(call.tool, call.provider);
  const mayBeMeant = meant !== null && namesTool(tool, meant.tool, meant.provider) !== false;
  const byTool = any([namesTool(tool, call.tool, call.provider), mayBeMeant ? null : false]);
  return all([byTool, namesCaller(agent, call.agent), namesCaller(user, call.user)]);
}

/** A call to a tool that is not in the catalogue has no provider, and keeps the name that was sent: `shop/charge`. */
export function meantTool(name: string, provider: string | null): { tool: string; provider: string } | null {
  const slash = name.indexOf("/");
  return provider !== null || slash < 0 ? null : { provider: name.slice(0, slash), tool: name.slice(slash + 1) };
}

export function namesTool(globs: string[] | undefined, name: string, provider: string | null): InScope {
  if (globs === undefined) return true;
  return any(
    globs.map((glob) => {
      if (matchesGlob(glob, name)) return true;
      const slash = glob.indexOf("/");
      if (slash < 0 || !matchesGlob(glob.slice(slash + 1), name)) return false;
      return provider === null ? null : matchesGlob(glob.slice(0, slash), provider);
    }),
  );
}

/** A name that differs only in case may or may not be the same person's, so it neither escapes a rule nor gains by it. */
function namesCaller(globs: string[] | undefined, name: string | null): InScope {
  if (globs === undefined) return true;
  if (name === null) return null;
  if (globs.some((glob) => matchesGlob(glob, name))) return true;
  return globs.some((glob) => matchesGlob(glob.toLowerCase(), name.toLowerCase())) ? null : false;
}

function all(results: InScope[]): InScope {
  if (results.includes(false)) return false;
  return results.includes(null) ? null : true;
}

function any(results: InScope[]): InScope {
  if (results.includes(true)) return true;
  return results.includes(null) ? null : false;
}
