import { statSync } from "node:fs";
import { describeError, log } from "../log";
import { loadKeyFile } from "./key-file";
import { createSigner, type Signer } from "./signer";

function versionOf(path: string): string {
  const { ino, mtimeMs } = statSync(path);
  return `${ino} ${mtimeMs}`;
}

/** A signer that follows its key file, so that a rotation reaches every instance with no restart. */
export function openSigner(path: string, options: { mayCreate: boolean }): Signer {
  let signer = createSigner(loadKeyFile(path, options));
  let version = "";
  const current = (): Signer => {
    try {
      const onDisk = versionOf(path);
      if (onDisk !== version) signer = createSigner(loadKeyFile(path, { mayCreate: false }));
      version = onDisk;
    } catch (error) {
      if (version !== "unreadable")
        log.warn({ error: describeError(error) }, "The key file cannot be read; the keys in memory stay in use");
      version = "unreadable";
    }
    return signer;
  };
  return {
    get jwks() {
      return current().jwks;
    },
    sign: (type, payload) => current().sign(type, payload),
    verify: (type, token) => current().verify(type, token),
    mac: signer.mac,
  };
}
