import type { PhrasingContent } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmTable } from "micromark-extension-gfm-table";
import type { Json } from "@/lib/contract/json";
import { recordsOf } from "./table";

/** Code or bold around a whole cell is layout. Any other mark may be part of the value, as in `__init__.py`. */
function textOf(content: PhrasingContent[], source: string): string {
  const [first] = content;
  const written = source.slice(first?.position?.start.offset ?? 0, content.at(-1)?.position?.end.offset ?? 0);
  if (!first || content.length > 1) return written;
  if (first.type === "inlineCode") return first.value;
  return first.type === "strong" && written.startsWith("**")
    ? textOf(first.children, source)
    : written.replaceAll("\\|", "|");
}

/** The rows of a text that is nothing but one Markdown table. */
export function markdownInText(text: string): Json | undefined {
  if (!/^[^\n]*\|[^\n]*\n[-|: ]+\r?\n/.test(text)) return undefined;
  const { children } = fromMarkdown(text, { extensions: [gfmTable()], mdastExtensions: [gfmTableFromMarkdown()] });
  const [table] = children;
  if (table?.type !== "table" || children.length > 1) return undefined;
  return recordsOf(table.children.map((row) => row.children.map((cell) => textOf(cell.children, text))));
}
