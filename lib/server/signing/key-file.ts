import { generateKeyPairSync, randomBytes } from "node:crypto";
import {
  closeSync,
  existsSync,
  fsyncSync,
  linkSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { z } from "zod";

const signingKeySchema = z.object({
  kid: z.string(),
  kty: z.literal("OKP"),
  crv: z.literal("Ed25519"),
  x: z.string(),
  d: z.string(),
});
export type SigningKey = z.infer<typeof signingKeySchema>;

export const publicKeySchema = signingKeySchema.omit({ d: true });

/** The first signing key signs; all of them verify. A revoked one does neither. */
const keyFileSchema = z.object({
  secret: z.string().min(32),
  signingKeys: z.tuple([signingKeySchema], signingKeySchema),
  revokedKeys: z.array(publicKeySchema).optional(),
});
export type KeyFile = z.infer<typeof keyFileSchema>;

export function newSigningKey(): SigningKey {
  const jwk = generateKeyPairSync("ed25519").privateKey.export({ format: "jwk" });
  return signingKeySchema.parse({ ...jwk, kid: randomBytes(8).toString("hex") });
}

/** The keys of two copies of one file. What either has revoked stays revoked. */
export function mergeKeyFiles(first: KeyFile, second: KeyFile): KeyFile {
  const once = <Key extends { kid: string }>(keys: Key[]): Key[] => [
    ...new Map(keys.map((key) => [key.kid, key])).values(),
  ];
  const revokedKeys = once([first, second].flatMap((file) => file.revokedKeys ?? []));
  const [current = newSigningKey(), ...older] = once([...first.signingKeys, ...second.signingKeys]).filter(
    ({ kid }) => !revokedKeys.some((revoked) => revoked.kid === kid),
  );
  return { secret: first.secret, signingKeys: [current, ...older], ...(revokedKeys.length > 0 && { revokedKeys }) };
}

function writeDraft(path: string, keys: KeyFile): string {
  const draft = `${path}.${randomBytes(6).toString("hex")}`;
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileSync(draft, `${JSON.stringify(keys, null, 2)}\n`, { mode: 0o600, flush: true });
  return draft;
}

/** A new name survives a power cut only once its folder is synced. Windows has no such call. */
function syncFolder(path: string): void {
  if (process.platform === "win32") return;
  const folder = openSync(dirname(path), "r");
  fsyncSync(folder);
  closeSync(folder);
}

/** A reader sees the old file or the new one, never half of either. */
export function replaceKeyFile(path: string, keys: KeyFile): void {
  renameSync(writeDraft(path, keys), path);
  syncFolder(path);
}

/** Linking a finished file into place means that two processes which start together end up with the same keys. */
function createKeyFile(path: string): void {
  const draft = writeDraft(path, { secret: randomBytes(32).toString("base64url"), signingKeys: [newSigningKey()] });
  try {
    linkSync(draft, path);
    syncFolder(path);
  } catch (error) {
    if (!existsSync(path)) throw error;
  } finally {
    rmSync(draft);
  }
}

/** A ledger that is already signed never gets new keys in silence. */
export function loadKeyFile(path: string, { mayCreate }: { mayCreate: boolean }): KeyFile {
  if (!existsSync(path)) {
    if (!mayCreate) {
      throw new Error(
        `This database has a signed ledger, but there is no key file at ${path}. Restore it, or set PARAAF_KEY_FILE.`,
      );
    }
    createKeyFile(path);
  }
  const text = readFileSync(path, "utf8");
  try {
    return keyFileSchema.parse(JSON.parse(text));
  } catch {
    throw new Error(
      `${path} is not a Paraaf key file. Restore it from a backup, or point PARAAF_KEY_FILE at the right one.`,
    );
  }
}
