import { z } from "zod";
import { checkpointSchema, type Checkpoint } from "@/lib/contract/ledger";
import type { PublicKeys } from "@/lib/server/signing/signer";
import { decodeText } from "../check/decode-text";
import { InputError } from "../check/input-error";
import { openFile } from "../check/open-file";

const SMALL_FILE_CHARACTERS = 2 ** 20;

const keysSchema = z.array(z.looseObject({ kty: z.string() }));
const jwksSchema = z.object({
  revoked: keysSchema.optional(),
  keys: keysSchema.refine(
    (keys) => keys.some(({ crv, x }) => crv === "Ed25519" && typeof x === "string"),
    "Expected an Ed25519 key",
  ),
});

export function parseOrNothing(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}

export function firstFault({ issues: [issue] }: z.ZodError): string {
  return [issue?.path.join("."), issue?.message].filter(Boolean).join(": ");
}

/** Hands the file's text to `read`, and puts the file's name before whatever is wrong with it. */
export async function withText<Result>(
  path: string,
  read: (text: AsyncIterable<string>) => Promise<Result>,
): Promise<Result> {
  try {
    return await read(decodeText(path === "-" ? process.stdin : (await openFile(path)).chunks));
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
  }
}

function readSmallFile<Value>(path: string, schema: z.ZodType<Value>, hint: string): Promise<Value> {
  return withText(path, async (chunks) => {
    let text = "";
    for await (const chunk of chunks) {
      if ((text += chunk).length > SMALL_FILE_CHARACTERS) throw new InputError(`It is too large. ${hint}`);
    }
    const value = parseOrNothing(text);
    if (value === undefined) throw new InputError(`It is ${text.trim() ? "not JSON" : "empty"}. ${hint}`);
    const parsed = schema.safeParse(value);
    if (!parsed.success) throw new InputError(`It has the wrong shape (${firstFault(parsed.error)}). ${hint}`);
    return parsed.data;
  });
}

export function readCheckpointFile(path: string): Promise<Checkpoint> {
  return readSmallFile(path, checkpointSchema, "`paraaf audit checkpoint` prints a checkpoint.");
}

export function readKeysFile(path: string): Promise<PublicKeys> {
  return readSmallFile(path, jwksSchema, "`paraaf audit jwks` prints the public keys.");
}
