import type { RuleWarning } from "@/lib/contract/checklist";
import { toSegments } from "@/lib/contract/pointer";
import type { Tool } from "../case";
import { outlineOf, outlineUnder, type Outline } from "../checklist/outline";
import { readChecklist } from "../checklist/read-checklist";
import { sameWords } from "../slots/condition-slots";
import { didYouMean } from "./did-you-mean";
import { matchesGlob } from "./glob";
import { pointersOf, type Rule, type RuleSet } from "./rule-set";
import { namesTool } from "./scope";
import { OBSERVED_BY } from "./whitelist";

/** What in valid rules matches nothing in the catalogue, and so is likely a slip. */
export function lintRules({ rules }: RuleSet, tools: readonly Tool[]): RuleWarning[] {
  const names = tools.flatMap(({ provider, definition }) => [definition.name, `${provider}/${definition.name}`]);
  const named = (globs: string[] | undefined): Tool[] =>
    tools.filter(({ provider, definition }) => namesTool(globs, definition.name, provider) !== false);

  return rules.flatMap((rule) => {
    const inScope = named(rule.scope.tool);
    const details = [
      ...(rule.scope.tool ?? [])
        .filter((glob) => named([glob]).length === 0)
        .map((glob) => `No tool in the catalogue matches "${glob}".${didYouMean(glob, names)}`),
      ...(inScope.length === 0 ? [] : [...unmatchedPointers(rule, inScope), ...unmatchedCover(rule, inScope)]),
      ...observedTools(rule)
        .filter((glob) => tools.length > 0 && !tools.some(({ definition }) => matchesGlob(glob, definition.name)))
        .map((glob) => `It reads results of "${glob}", which is not in the catalogue.${didYouMean(glob, names)}`),
    ];
    return [...new Set(details)].map((detail) => ({ rule: rule.id, line: rule.line, detail }));
  });
}

/** The names that follow `variable.` in the rule's expressions, outside their texts. */
function namesRead(rule: Rule, variable: string): string[] {
  const sources = [rule.scope.when, rule.verb === "require" ? rule.expression : undefined].map((read) => read?.source);
  const code = sources.join(" ").replace(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/g, "");
  const reads = code.matchAll(new RegExp(String.raw`(?<![\w.])${variable}\.\??(\w+)\b(?!\()`, "g"));
  return [...reads].map(([, name = ""]) => name);
}

function observedTools(rule: Rule): string[] {
  const sources = rule.verb === "sources" ? rule.sources.filter((source) => source.startsWith(OBSERVED_BY)) : [];
  return [...sources.map((source) => source.slice(OBSERVED_BY.length)), ...namesRead(rule, "observed")];
}

function unmatchedPointers(rule: Rule, tools: Tool[]): string[] {
  const roots = tools.map(({ definition }) => outlineOf(readChecklist(definition)));
  const fields = roots.flatMap((root) => outlineUnder(root).map(({ key }) => key));
  const isUnmatched = (segments: string[]): boolean => !roots.some((root) => reaches(root, segments));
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

function reaches(root: Outline, segments: string[]): boolean {
  let reached = [root];
  for (const segment of segments) {
    if (reached.some(({ open }) => open)) return true;
    const children = reached.flatMap(outlineUnder);
    const fits = ({ key, inList }: Outline): boolean =>
      segment === "*" || (inList ? /^\d+$/.test(segment) : key === segment);
    // Bounded, since each * on a recursive schema multiplies what is reached.
    reached = children.filter(fits).slice(0, 1000);
  }
  return reached.length > 0;
}

function unmatchedCover(rule: Rule, tools: Tool[]): string[] {
  const covers = rule.verb === "require" ? rule.covers : undefined;
  if (covers === undefined) return [];
  const labels = tools.flatMap(({ definition }) => readChecklist(definition).conditions);
  return labels.some((text) => sameWords(text, covers))
    ? []
    : [`No tool in its scope has the label [required] ${covers}.`];
}
