import { Document, isScalar, visit } from "yaml";
import type { JsonObject } from "./json";

export interface NewRule {
  fields: JsonObject;
  /** For the lines above it. */
  comment?: string;
}

const WIDTH = 116;

/** On one line where that fits. */
export function linesOf(fields: JsonObject): string[] {
  const document = new Document(fields, { aliasDuplicateObjects: false });
  const line = document.toString({ collectionStyle: "flow", lineWidth: 0, flowCollectionPadding: false }).trimEnd();
  if (line.length <= WIDTH && !line.includes("\n")) return [`{ ${line.slice(1, -1)} }`];
  visit(document, { Seq: (_, list) => void (list.flow = list.items.length < 10 && list.items.every(isScalar)) });
  return document.toString({ lineWidth: WIDTH, flowCollectionPadding: false }).trimEnd().split("\n");
}

function asItem({ fields, comment }: NewRule, indent: string): string {
  const above = comment === undefined ? [] : ["", ...comment.split(/\r\n?|\n/).map((line) => `${indent}# ${line}`)];
  const lines = linesOf(fields).map((line, position) => `${indent}${position === 0 ? "- " : "  "}${line}`);
  return `${[...above, ...lines].join("\n")}\n`;
}

/** The document with the rules added, and where they start. The rest keeps its layout and comments. */
export function addRules(source: string, rules: readonly NewRule[]): { source: string; at: number } {
  if (rules.length === 0) return { source, at: 0 };
  const yaml = source.replace(/^rules:[ \t]*(\[\s*\]|null\b|~)/m, "rules:").trimEnd() || "rules:";

  // A list in brackets, as in JSON: the rules go first, where no other item needs to change.
  const bracket = /^\uFEFF?(?:\s*\{)?\s*"?rules"?\s*:\s*\[/m.exec(yaml);
  if (bracket) {
    const at = bracket.index + bracket[0].length;
    const comma = /^\s*\]/.test(yaml.slice(at)) ? "" : ", ";
    const items = rules.map(({ fields }) => JSON.stringify(fields)).join(", ");
    return { source: `${yaml.slice(0, at)}${items}${comma}${yaml.slice(at)}\n`, at };
  }
  const indent = /^( *)-\s/m.exec(yaml)?.[1] ?? "  ";
  return { source: `${yaml}\n${rules.map((rule) => asItem(rule, indent)).join("")}`, at: yaml.length + 1 };
}

export function unusedId(id: string, taken: ReadonlySet<string>): string {
  let unused = id;
  for (let number = 2; taken.has(unused); number += 1) unused = `${id}-${number}`;
  return unused;
}
