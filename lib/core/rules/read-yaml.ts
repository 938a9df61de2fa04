import { isMap, isNode, isScalar, isSeq, Lexer, LineCounter, parseDocument, Parser, type Document } from "yaml";
import type { Json } from "@/lib/contract/json";
import { LIMITS } from "@/lib/contract/limits";

export interface Position {
  line: number;
  column: number;
}

export interface YamlReading {
  value: Json;
  errors: (Position & { detail: string })[];
  /** Where the key or item at `path` stands, or else the nearest one above it. */
  positionOf: (path: readonly PropertyKey[]) => Position;
}

interface Problem {
  offset: number;
  detail: string;
}

const MAX_LENGTH = 500_000;
const MAX_ALIASES = 1000;
const MAX_ALIAS_USES = 100;

const QUOTE_TAG = 'A text that starts with ! needs quotes, as in when: "!has(args.to)"';
const ADVICE: Record<string, string> = {
  MULTIPLE_DOCS: 'The rules are one document. Remove the "---" between them',
  TAG_RESOLVE_FAILED: QUOTE_TAG,
  BAD_ALIAS: 'A text that starts with * or & needs quotes, as in tool: "*"',
};

// The library's own check for a repeated key compares every pair, and does not name the key.
const OPTIONS = { prettyErrors: false, schema: "core", resolveKnownTags: false, stringKeys: true, uniqueKeys: false };

/** JSON is YAML too. */
export function readYaml(written: string): YamlReading {
  // The library reads no line end in a lone CR, so a comment would swallow the rule after it.
  const source = written.replace(/\r(?!\n)/g, "\n");
  const lines = new LineCounter();
  lines.addNewLine(0);
  for (const { index } of source.slice(0, MAX_LENGTH).matchAll(/\n/g)) lines.addNewLine(index + 1);
  const at = (offset: number): Position => ({ line: lines.linePos(offset).line, column: lines.linePos(offset).col });

  const read = readDocument(source);
  if (Array.isArray(read)) {
    return {
      value: null,
      errors: read.map(({ offset, detail }) => ({ ...at(offset), detail })),
      positionOf: () => at(0),
    };
  }
  return { value: read.value, errors: [], positionOf: (path) => at(offsetOf(read.document, path)) };
}

function readDocument(source: string): { document: Document; value: Json } | Problem[] {
  const excess = findExcess(source);
  if (excess !== null) return [excess];
  const document = parseDocument(source, OPTIONS);
  const reported = [...document.errors, ...document.warnings];
  if (reported.length > 0)
    return reported.map(({ pos, code, message }) => ({ offset: pos[0], detail: ADVICE[code] ?? message }));
  const traps = findTraps(document.contents);
  if (traps.length > 0) return traps;
  try {
    const value: unknown = document.toJS({ maxAliasCount: MAX_ALIAS_USES }) ?? null;
    // The round trip refuses an alias that holds itself.
    return { document, value: JSON.parse(JSON.stringify(value)) as Json };
  } catch (error) {
    const offset = /(?<=[\s[{,])\*[^\s,\]}"']/.exec(source)?.index ?? 0;
    const [why] = (error as Error).message.split("\n");
    return [{ offset, detail: `An alias cannot be read: ${why}. A text that starts with * needs quotes` }];
  }
}

/** Measured before the document is built, since building it takes a level of the stack for each level of nesting. */
function findExcess(source: string): Problem | null {
  if (source.length > MAX_LENGTH) return { offset: 0, detail: `The document has more than ${MAX_LENGTH} characters` };
  const parser = new Parser();
  let aliases = 0;
  for (const lexeme of new Lexer().lex(source)) {
    Array.from(parser.next(lexeme));
    if (parser.stack.length > LIMITS.depth) return { offset: parser.offset, detail: "This is nested too deeply" };
    if (lexeme.startsWith("*") && ++aliases > MAX_ALIASES)
      return { offset: parser.offset, detail: "There are too many aliases" };
  }
  return null;
}

/** Valid YAML that does not say what it seems to: `when: ! has(args.to)` loses its `!`, and a second key wins. */
function findTraps(node: unknown): Problem[] {
  if (isNode(node) && node.tag !== undefined) return [{ offset: startOf(node) ?? 0, detail: QUOTE_TAG }];
  if (isSeq(node)) return node.items.flatMap(findTraps);
  if (!isMap(node)) return [];
  const seen = new Set<string>();
  return node.items.flatMap((pair) => {
    const key = isScalar(pair.key) ? String(pair.key.value) : "";
    const repeated = seen.has(key)
      ? [{ offset: startOf(pair.key) ?? 0, detail: `"${key}" appears twice. Keep one` }]
      : [];
    seen.add(key);
    return [...repeated, ...findTraps(pair.value)];
  });
}

function startOf(node: unknown): number | undefined {
  return isNode(node) ? node.range?.[0] : undefined;
}

function offsetOf(document: Document, path: readonly PropertyKey[]): number {
  let node: unknown = document.contents;
  let offset = startOf(node) ?? 0;
  for (const step of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === step) : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    offset = startOf(pair?.key ?? node) ?? offset;
  }
  return offset;
}
