import type { ToolDefinition } from "@/lib/contract/tool";
import { rememberByIdentity } from "../remember";
import { propertyNamesOf, textsOf } from "../schema/keywords";
import { everyPart } from "../schema/parts";
import { compileSchema, type CompiledSchema } from "./compile-schema";
import { labelsOf, readLabels, textsOfKind, type Label } from "./labels";

/** What a provider's definition asks of every call. */
export interface Checklist extends CompiledSchema {
  readOnly: boolean;
  effects: string[];
  /** The top-level fields that a label in the tool's description names. */
  requiredFields: string[];
  confirmedFields: string[];
  /** The same for `[secret]`. One that names no field is about them all. */
  secretFields: string[] | "all";
  /** The texts of the other labels. A text's position gives its slot's number. */
  conditions: string[];
  confirmations: string[];
  /** Those of the tool's description, then those of its fields. */
  notices: string[];
  toolNotices: string[];
  labelsFields: boolean;
}

export const EFFECTS_KEY = "paraaf/effects";

export const readChecklist = rememberByIdentity((definition: ToolDefinition): Checklist => {
  const compiled = compileSchema(definition.inputSchema);
  const { schema } = compiled;
  const fields = propertyNamesOf(everyPart(schema, [schema.root]));
  const { labels } = readLabels(definition.description ?? "");
  const fieldLabels = schema.all.flatMap(labelsOf);
  const required = sortOut(labels, "required", fields);
  const confirm = sortOut(labels, "confirm", fields);
  const secret = sortOut(labels, "secret", fields);
  return {
    ...compiled,
    readOnly: definition.annotations?.readOnlyHint === true,
    effects: textsOf(definition._meta?.[EFFECTS_KEY]),
    requiredFields: required.named,
    confirmedFields: confirm.named,
    secretFields: secret.prose.length > 0 ? "all" : secret.named,
    conditions: required.prose,
    confirmations: confirm.prose,
    notices: noticesIn([...labels, ...fieldLabels]),
    toolNotices: noticesIn(labels),
    labelsFields: fieldLabels.length + required.named.length + confirm.named.length > 0,
  };
});

/** Stands in for a tool that the catalogue does not have, so that its draft is still looked up and recorded. */
export const UNLISTED: ToolDefinition = { name: "", inputSchema: { type: "object" } };

function noticesIn(labels: Label[]): string[] {
  return [...new Set(textsOfKind(labels, "notice"))].filter((text) => text !== "");
}

/** A label's text is either nothing but names of top-level fields, or prose. */
function sortOut(labels: Label[], kind: Label["kind"], fields: Set<string>): { named: string[]; prose: string[] } {
  const named: string[] = [];
  const prose: string[] = [];
  for (const text of textsOfKind(labels, kind)) {
    const words = text
      .replace(/\.$/, "")
      .split(/[\s,;`"']+/)
      .filter((word) => word !== "" && (word !== "and" || fields.has(word)));
    if (words.length > 0 && words.every((word) => fields.has(word))) named.push(...new Set(words));
    else prose.push(text);
  }
  return { named, prose };
}
