import { z } from "zod";
import { checkpointSchema, type Checkpoint } from "@/lib/contract/ledger";
import { createVerifier, type Verifier } from "@/lib/server/signing/signer";
import { decodeText } from "../check/decode-text";
import { InputError } from "../check/input-error";
import { openFile } from "../check/open-file";

const SMALL_FILE_CHARACTERS = 2 ** 20;

const jwksSchema = z.object({
  keys: z
    .array(z.looseObject({ kty: z.string() }))
    .refine((keys) => keys.some(({ crv, x }) => crv === "Ed25519" && typeof x === "string")),
});

export function parseOrNothing(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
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

function readSmallFile<Value>(path: string, schema: z.ZodType<Value>, complaint: string): Promise<Value> {
  return withText(path, async (chunks) => {
    let text = "";
    for await (const chunk of chunks) {
      if ((text += chunk).length > SMALL_FILE_CHARACTERS) throw new InputError(complaint);
    }
    const parsed = schema.safeParse(parseOrNothing(text));
    if (!parsed.success) throw new InputError(complaint);
    return parsed.data;
  });
}

export function readCheckpointFile(path: string): Promise<Checkpoint> {
  return readSmallFile(path, checkpointSchema, "It is not a checkpoint. `paraaf audit checkpoint` prints one.");
}

export async function readKeysFile(path: string): Promise<Verifier> {
  const complaint = "It is not a key set with an Ed25519 key. `paraaf audit jwks` prints one.";
  return createVerifier(await readSmallFile(path, jwksSchema, complaint));
}
