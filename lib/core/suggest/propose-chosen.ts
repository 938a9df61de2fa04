import { allFields, type Outline } from "../checklist/outline";
import { readChecklist } from "../checklist/read-checklist";
import { isSubjectOf, namingOf } from "../rules/record-ids";
import { rulesFor, scopeOf, type Evidence, type Proposal, type ToolUse } from "./proposal";
import { namesAFile, removes } from "./tool-names";

/** The fields that name what the tool removes: those of its own subject, or else each id. */
function targetsOf({ name, definition }: ToolUse): Outline[] {
  const top = allFields(readChecklist(definition)).fields.filter(({ parent }) => parent?.parent === null);
  const own = top.filter(({ key }) => /^(ids?|name)$/.test(key) || isSubjectOf(name, namingOf(key)));
  return own.length > 0 ? own : top.filter(({ key }) => namingOf(key).isId || namesAFile(key));
}

export function proposeChosen(evidence: Evidence, tool: ToolUse): Proposal[] {
  if (!removes(tool.definition) || rulesFor(evidence, tool, "chosen").length > 0) return [];
  const chosen = targetsOf(tool).map(({ pointer }) => pointer);
  if (chosen.length === 0) return [];
  const fields = chosen.join(", ");
  return [
    {
      kind: "chosen",
      id: `${tool.name}-chosen`,
      fields: { tool: scopeOf(tool), chosen },
      details: { tool: tool.name, fields },
      basis: `${tool.name} deletes or cancels. Where ${fields} is one of several, the user must have singled it out.`,
    },
  ];
}
