import { outlineOf, outlineUnder } from "../checklist/outline";
import { readChecklist } from "../checklist/read-checklist";
import { toolResultsIn } from "../rules/tool-results";
import { rulesFor, scopeOf, type Evidence, type Proposal, type ToolUse } from "./proposal";
import { isNamedAsRead, seemsRead } from "./tool-names";

/** Whether it is declared a read, or looks like one. */
export function reads({ definition }: ToolUse): boolean {
  const checklist = readChecklist(definition);
  const fields = outlineUnder(outlineOf(checklist)).map(({ key }) => key);
  return checklist.readOnly || seemsRead(definition, fields);
}

/** A log of writes has the look-ups only in its messages, with no definition. */
function undefinedReads({ tools, samples }: Evidence): Pick<ToolUse, "provider" | "name">[] {
  if (tools.some(({ provider }) => provider !== null)) return [];
  const names = new Set(samples.flatMap((sample) => [...toolResultsIn(sample.case.conversation).keys()]));
  return [...names]
    .filter((name) => /^[\w.-]+$/.test(name) && isNamedAsRead({ name }) && !tools.some((tool) => tool.name === name))
    .map((name) => ({ provider: null, name }));
}

const MAX_NAMES = 200;

/** Named one by one: a glob would also pass a tool that is added later. */
export function proposeReads(evidence: Evidence): Proposal[] {
  const unmarked = evidence.tools.filter((tool) => reads(tool) && !readChecklist(tool.definition).readOnly);
  const tool = [...unmarked, ...undefinedReads(evidence)]
    .filter((each) => rulesFor(evidence, each, "pass").length === 0)
    .map(scopeOf)
    .sort()
    .slice(0, MAX_NAMES);
  if (tool.length === 0) return [];
  const basis = "These tools are named as look-ups, and are not marked as reads. Check that none changes anything.";
  return [{ kind: "reads", id: "reads", fields: { tool, pass: true }, details: { count: tool.length }, basis }];
}
