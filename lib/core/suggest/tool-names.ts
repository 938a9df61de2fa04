import type { ToolDefinition } from "@/lib/contract/tool";
import { readChecklist } from "../checklist/read-checklist";
import { stem, wordsOfName } from "../lookup/text/names";

// Tools and their fields are named in English, whatever language their users speak.

type Named = Pick<ToolDefinition, "name" | "description">;

function wordSet(words: string): Set<string> {
  return new Set(words.split(/\s+/));
}

/** Not fetch, query or check: what those do hangs on their arguments. */
const READING = wordSet("get list search find read lookup describe show count view retrieve calculate");
/** After another word these may be nouns, as in `mailing_list_subscribe`. */
const ALSO_NOUNS = wordSet("list search read lookup show count view");
const REMOVING = wordSet(
  "delete cancel remove drop destroy revoke terminate purge void archive refund close unsubscribe",
);
const WRITING =
  wordSet(`and or then create update set add send write replace edit modify patch put post mark make book pay
  run exec execute start stop move upload save submit approve reject reset clear claim lock pop assign merge transfer`);
/** A look-up can do harm too: by what it gives away, or by where it goes. */
const SENSITIVE = wordSet("secret password token credential key env environment url uri sql command script");

function wordsOf(name: string): string[] {
  return wordsOfName(name).map(stem);
}

function firstWordOf({ description = "" }: Named): string {
  return wordsOf(description.trim().split(/\s/, 1)[0] ?? "")[0] ?? "";
}

/** The verb comes first, or after a prefix as in `slack_list_channels`. At the end it may be a noun: `mailing_list`. */
export function isNamedAsRead(tool: Named): boolean {
  const words = wordsOf(tool.name);
  const [first = "", second = ""] = words;
  const isVerb = !ALSO_NOUNS.has(second) || READING.has(firstWordOf(tool));
  const reads = READING.has(first) || (READING.has(second) && words.length > 2 && isVerb);
  return reads && !words.some((word) => [WRITING, REMOVING, SENSITIVE].some((set) => set.has(word)));
}

/** Its name says that it reads, and nothing in its definition says otherwise. */
export function seemsRead(definition: ToolDefinition, fields: readonly string[]): boolean {
  const { readOnlyHint, destructiveHint } = definition.annotations ?? {};
  const { effects, confirmations, labelsFields } = readChecklist(definition);
  const isDeclared = readOnlyHint === false || destructiveHint === true || effects.length + confirmations.length > 0;
  const isDescribed = WRITING.has(firstWordOf(definition)) || REMOVING.has(firstWordOf(definition));
  const isSensitive = fields.some((field) =>
    ["url", "uri", "sql", "command", "script"].includes(wordsOf(field).at(-1) ?? ""),
  );
  return isNamedAsRead(definition) && !isDeclared && !isDescribed && !isSensitive && !labelsFields;
}

export function removes(definition: ToolDefinition): boolean {
  return [...wordsOf(definition.name), firstWordOf(definition)].some((word) => REMOVING.has(word));
}

const PROSE = wordSet(
  "note body message subject title description comment text content summary reason remark memo explanation",
);
const NO_PROSE = wordSet(`id key number code amount price total sum to cc bcc recipient address account iban phone
  url link path file name user owner sql query command script password token secret
  payee receiver destination target source parent original credit debit delivery`);

/** Its own name says prose, and no name on the way to it says id, amount, recipient or code. */
export function isNamedAsProse(segments: readonly string[]): boolean {
  const isProse = PROSE.has(wordsOf(segments.at(-1) ?? "").at(-1) ?? "");
  return isProse && !segments.flatMap(wordsOf).some((word) => NO_PROSE.has(word));
}

export function namesAFile(field: string): boolean {
  return wordsOf(field).some((word) => word === "path" || word === "file" || word === "filename");
}
