import type { z } from "zod";
import { isJsonObject } from "@/lib/contract/json";
import type { Checkpoint } from "@/lib/contract/ledger";
import { BUNDLE_HEADER, bundleEndSchema, bundleEntrySchema } from "@/lib/server/ledger/bundle";
import { createChainCheck, type ChainTotals } from "@/lib/server/ledger/check-chain";
import { bearsSignature } from "@/lib/server/ledger/head";
import { Mismatch } from "@/lib/server/ledger/mismatch";
import type { Verifier } from "@/lib/server/signing/signer";
import { InputError } from "../check/input-error";
import { firstFault, parseOrNothing } from "./read-files";

/** Well above any record, and below the longest string that Node can hold. */
const LINE_CHARACTERS = 2 ** 28;
const NO_BUNDLE = "It is not a ledger bundle: the first line should be the header that `paraaf audit export` writes.";

interface Line {
  number: number;
  text: string;
}

async function* linesOf(chunks: AsyncIterable<string>): AsyncGenerator<Line> {
  let line = { number: 1, text: "" };
  for await (const chunk of chunks) {
    const [first, ...others] = chunk.split("\n");
    line.text += first;
    if (line.text.length > LINE_CHARACTERS) throw new InputError(`Line ${line.number} is too long to be an entry.`);
    for (const text of others) {
      if (line.text.trim()) yield line;
      line = { number: line.number + 1, text };
    }
  }
  if (line.text.trim()) yield line;
}

function checkHeader(header: unknown): void {
  if (!isJsonObject(header) || header.format !== BUNDLE_HEADER.format) throw new InputError(NO_BUNDLE);
  if (header.version !== BUNDLE_HEADER.version) {
    throw new InputError(
      `Its format has version ${JSON.stringify(header.version)}, and this release reads version ${BUNDLE_HEADER.version}.`,
    );
  }
}

function shaped<Value>(schema: z.ZodType<Value>, value: unknown, { number, text }: Line): Value {
  if (!text.isWellFormed()) throw new InputError(`Line ${number} is not UTF-8. Use the file as it was exported.`);
  if (value === undefined) throw new InputError(`Line ${number} is not JSON. The file may be damaged or cut off.`);
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw new InputError(`Line ${number} is neither an entry nor the head (${firstFault(parsed.error)}).`);
}

/** Throws a Mismatch for a bundle that does not verify, and an InputError for a file that is no bundle. */
export async function verifyBundle(
  text: AsyncIterable<string>,
  keys: Verifier,
  since?: Checkpoint,
): Promise<ChainTotals> {
  const lines = linesOf(text);
  const first = await lines.next();
  if (first.done) throw new InputError("It is empty.");
  checkHeader(parseOrNothing(first.value.text));

  const chain = createChainCheck(since);
  let head: Checkpoint | undefined;
  for await (const line of lines) {
    if (head) throw new Mismatch(`Line ${line.number} stands beyond the signed head.`);
    const value = parseOrNothing(line.text);
    if (isJsonObject(value) && "head" in value) head = shaped(bundleEndSchema, value, line).head;
    else chain.add(shaped(bundleEntrySchema, value, line));
  }
  if (!head) throw new Mismatch("The bundle ends without its signed head: it was cut off.");
  if (!(await bearsSignature(keys, head))) {
    const advice = "If the signing key was rotated since you got them, get them again, apart from the bundle.";
    throw new Mismatch(`The head, at entry ${head.seq}, is not signed by any of the given keys. ${advice}`);
  }
  return chain.end(head);
}
