import type { Nodes, Root } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmTable } from "micromark-extension-gfm-table";

export interface Range {
  start: number;
  end: number;
}

/** Some texts take the parser a time that grows with the square of their length. */
const LONGEST = 8_000;

/** These stay plain text. Each would hide characters, or show others than were typed. */
const AS_TYPED = ["autolink", "characterReference", "codeIndented", "definition", "htmlFlow", "htmlText"];

/** Null for a text that is shown as it is. The parser counts its offsets after a byte order mark. */
export function parseMarkdown(text: string): Root | null {
  if (text.length > LONGEST || text.startsWith("\uFEFF")) return null;
  const extensions = [gfmTable(), { disable: { null: AS_TYPED } }];
  return fromMarkdown(text, { extensions, mdastExtensions: [gfmTableFromMarkdown()] });
}

export function rangeOf({ position }: Nodes): Range {
  return { start: position?.start.offset ?? 0, end: position?.end.offset ?? 0 };
}

/** The stars of `2*3*4` and the underscores of `__init__.py` belong to a value, so they must stay. */
export function isPartOfWord(node: Nodes, source: string): boolean {
  if (node.type !== "emphasis" && node.type !== "strong") return false;
  const { start, end } = rangeOf(node);
  return /[\p{L}\p{N}/]/u.test(source.charAt(start - 1)) || /^[./]?[\p{L}\p{N}]/u.test(source.slice(end, end + 2));
}

/**
 * Where the `marked` stretch of the source is in `shown`, which is `range` of the source without its escapes and the
 * indents of its later lines. Null if none of it is.
 */
export function shownRange(source: string, range: Range, shown: string, marked: Range): Range | null {
  if (marked.end <= range.start || marked.start >= range.end) return null;
  const own = source.slice(range.start, range.end);
  let next = 0;
  const offsets = shown.split("").map((unit) => {
    next = own.indexOf(unit, next) + 1 || next;
    return range.start + next - 1;
  });
  const start = offsets.findIndex((offset) => offset >= marked.start);
  const end = offsets.findLastIndex((offset) => offset < marked.end) + 1;
  return start >= 0 && start < end ? { start, end } : null;
}
