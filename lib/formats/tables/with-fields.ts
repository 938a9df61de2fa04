import type { Block, ResultBlock } from "@/lib/contract/conversation";
import { rememberByText } from "@/lib/core/remember";
import { csvInText } from "./csv-in-text";
import { markdownInText } from "./markdown-in-text";
import { yamlInText } from "./yaml-in-text";

const READERS = [
  ["markdown", markdownInText],
  ["yaml", yamlInText],
  ["csv", csvInText],
] as const;

// These parsers are slow. A result beyond a bound stays running text, so that its values need approval.
const LONGEST_RESULT = 50_000;
const MOST_READ = 200_000;

const fieldsIn = rememberByText(200, (whole): Pick<ResultBlock, "json" | "format"> | null => {
  const text = whole.trim().replace(/^```\w*\r?\n([^]*)\n```$/, "$1");
  for (const [format, read] of READERS) {
    const json = read(text);
    if (json !== undefined) return { json, format };
  }
  return null;
});

/** The blocks, with whole fields for each result that is nothing but YAML, CSV or a Markdown table. The newest go first. */
export function withFields(blocks: Block[]): Block[] {
  let room = MOST_READ;
  return blocks
    .toReversed()
    .map((block) => {
      if (block.kind !== "result" || block.json !== undefined || block.error) return block;
      if (block.text.length > Math.min(room, LONGEST_RESULT)) return block;
      room -= block.text.length;
      return { ...block, ...fieldsIn(block.text) };
    })
    .reverse();
}
