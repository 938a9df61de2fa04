import type { ASTNode } from "@marcbachmann/cel-js";
import type { RuleWarning } from "@/lib/contract/checklist";
import { toSegments } from "@/lib/contract/pointer";
import type { Tool } from "../facts";
import { outlineOf, outlinesAt, outlineUnder } from "../checklist/outline";
import { readChecklist } from "../checklist/read-checklist";
import { sameWords } from "../slots/condition-slots";
import { didYouMean } from "./did-you-mean";
import { nodesOf, pathOf } from "./expression-tree";
import { matchesGlob } from "./glob";
import { misfitLiterals, nestedLoops, presenceTests } from "./lint-expression";
import { pointersOf, type Rule, type RuleSet } from "./rule-set";
import { namesTool } from "./scope";
import { OBSERVED_BY } from "./rule-fields";

function toolsNamed(globs: string[] | undefined, tools: readonly Tool[]): Tool[] {
  return tools.filter(({ provider, definition }) => namesTool(globs, definition.name, provider) !== false);
}

function warningsOf({ rules }: RuleSet, detailsOf: (rule: Rule) => string[]): RuleWarning[] {
  return rules.flatMap((rule) =>
    [...new Set(detailsOf(rule))].map((detail) => ({ rule: rule.id, line: rule.line, detail })),
  );
}

/** What in valid rules is likely a slip: it matches nothing in the catalogue, or cannot mean what it seems to. */
export function lintRules(rules: RuleSet, catalogue: readonly Tool[]): RuleWarning[] {
  const names = catalogue.flatMap(({ provider, definition }) =>
    provider === null ? definition.name : [definition.name, `${provider}/${definition.name}`],
  );
  return warningsOf(rules, (rule) => {
    const inScope = toolsNamed(rule.scope.tool, catalogue);
    return [
      ...(rule.scope.tool ?? [])
        .filter((glob) => toolsNamed([glob], catalogue).length === 0)
        .map((glob) => `No tool in the catalogue matches "${glob}".${didYouMean(glob, names)}`),
      ...(inScope.length === 0 ? [] : [...unmatchedPointers(rule, inScope), ...unmatchedCover(rule, inScope)]),
      ...observedTools(rule)
        .filter(
          (glob) => catalogue.length > 0 && !catalogue.some(({ definition }) => matchesGlob(glob, definition.name)),
        )
        .map((glob) => `It reads results of "${glob}", which is not in the catalogue.${didYouMean(glob, names)}`),
      ...expressionSlips(rule, catalogue),
    ];
  });
}

/** The part of that which needs no whole catalogue. */
export function lintExpressions(rules: RuleSet, tools: readonly Tool[]): RuleWarning[] {
  return warningsOf(rules, (rule) => expressionSlips(rule, tools));
}

function expressionSlips(rule: Rule, tools: readonly Tool[]): string[] {
  const inScope = toolsNamed(rule.scope.tool, tools);
  const slips = treesOf(rule).flatMap((tree) => [...misfitLiterals(tree, inScope), ...nestedLoops(tree)]);
  return [...slips, ...presenceSlips(rule, tools)];
}

function treesOf(rule: Rule): ASTNode[] {
  return [rule.scope.when, rule.verb === "require" ? rule.expression : undefined].flatMap((read) => read?.tree ?? []);
}

/** The names that follow one of these variables in the rule's expressions. */
function namesRead(rule: Rule, ...variables: string[]): string[] {
  return treesOf(rule)
    .flatMap(nodesOf)
    .flatMap((node) => {
      const [variable = "", name = "*"] = pathOf(node) ?? [];
      return variables.includes(variable) && name !== "*" ? name : [];
    });
}

/** A test for a result sees one conversation, and only a call whose arguments agree. It cannot say "once". */
function presenceSlips(rule: Rule, tools: readonly Tool[]): string[] {
  const holdsBack = rule.verb === "deny" || rule.verb === "confirm_call";
  const isRead = (tool: string): boolean =>
    tools.some(({ definition }) => definition.name === tool && readChecklist(definition).readOnly);
  return treesOf(rule).flatMap((tree) =>
    presenceTests(tree).flatMap(({ variable, tool, isAffirmed }) => {
      if (variable === "results") return `has(results.${tool}) is always true. Write size(results.${tool}) > 0.`;
      const isOwn = rule.scope.tool !== undefined && namesTool(rule.scope.tool, tool, null) !== false;
      const forbidsIt = tree === rule.scope.when?.tree ? isAffirmed && holdsBack : !isAffirmed;
      if (variable !== "observed" || !(isOwn ? !isAffirmed || forbidsIt : forbidsIt) || isRead(tool)) return [];
      return `has(observed.${tool}) sees only a call in this conversation with the same arguments, so it cannot say "once". Use a limit, such as limit: { count: 1, per: [/order_id] }.`;
    }),
  );
}

function observedTools(rule: Rule): string[] {
  const sources = rule.verb === "sources" ? rule.sources.filter((source) => source.startsWith(OBSERVED_BY)) : [];
  return [...sources.map((source) => source.slice(OBSERVED_BY.length)), ...namesRead(rule, "observed", "results")];
}

function unmatchedPointers(rule: Rule, tools: Tool[]): string[] {
  const checklists = tools.map(({ definition }) => readChecklist(definition));
  const fields = checklists.flatMap((checklist) => outlineUnder(outlineOf(checklist)).map(({ key }) => key));
  const isUnmatched = (segments: string[]): boolean =>
    checklists.every((checklist) => outlinesAt(checklist, segments)?.length === 0);
  const lacks = (what: string, candidates: string[]): string =>
    `No tool in its scope has the field ${what}.${didYouMean(what, candidates)}`;
  return [
    ...pointersOf(rule)
      .filter((pointer) => isUnmatched(toSegments(pointer)))
      .map((pointer) =>
        lacks(
          pointer,
          fields.map((key) => `/${key}`),
        ),
      ),
    ...namesRead(rule, "args")
      .filter((name) => isUnmatched([name]))
      .map((name) =>
        lacks(
          `args.${name}`,
          fields.map((key) => `args.${key}`),
        ),
      ),
  ];
}

function unmatchedCover(rule: Rule, tools: Tool[]): string[] {
  const covers = rule.verb === "require" ? rule.covers : undefined;
  if (covers === undefined) return [];
  const labels = tools.flatMap(({ definition }) => readChecklist(definition).conditions);
  return labels.some((text) => sameWords(text, covers))
    ? []
    : [`No tool in its scope has the label [required] ${covers}.`];
}
