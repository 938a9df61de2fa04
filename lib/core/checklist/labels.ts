import type { JsonObject } from "@/lib/contract/json";
import { rememberByIdentity } from "../remember";

export interface Label {
  kind: "required" | "confirm" | "notice" | "secret";
  text: string;
}

const MARK = /\[ ?(required|confirm|verify|notice|secret) ?\]/i;
const LINE_END = /\r\n|[\n\r\u2028\u2029]/;

/** A label's text runs to the next label or the end of the line. `prose` is the description without its marks. */
export function readLabels(description: string): { labels: Label[]; prose: string } {
  if (!MARK.test(description)) return { labels: [], prose: description.trim() };
  const labels: Label[] = [];
  const lines = description.split(LINE_END).map((line) => {
    const [lead = "", ...marked] = line.split(MARK).map((piece) => piece.replace(/^:/, "").trim());
    const prose = [lead];
    for (let index = 0; index < marked.length; index += 2) {
      const kind = marked[index]?.toLowerCase().replace("verify", "confirm") as Label["kind"];
      const text = marked[index + 1] ?? "";
      // A condition or notice with no words of its own stands after them: "The customer agreed [required]".
      labels.push({ kind, text: text === "" && (kind === "required" || kind === "notice") ? lead : text });
      if (kind !== "notice") prose.push(text);
    }
    return prose.filter((piece) => piece !== "").join(" ");
  });
  return { labels, prose: lines.join("\n").trim() };
}

export const labelsOf = rememberByIdentity((schema: JsonObject): Label[] =>
  typeof schema.description === "string" ? readLabels(schema.description).labels : [],
);

export function textsOfKind(labels: readonly Label[], kind: Label["kind"]): string[] {
  return labels.filter((label) => label.kind === kind).map((label) => label.text);
}
