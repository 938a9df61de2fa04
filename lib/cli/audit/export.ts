import { open, rm } from "node:fs/promises";
import type { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { exportLedger } from "@/lib/server/ledger/export-ledger";
import { withApp } from "../with-app";

const CAUSES = new Map([
  ["EEXIST", "It exists, and an earlier bundle is never overwritten. Name a new file."],
  ["ENOENT", "Its folder does not exist."],
  ["EACCES", "You may not write there."],
]);

function writeTo(output: Writable): Promise<void> {
  return withApp((app) => pipeline(exportLedger(app, { withSecrets: true }), output));
}

export async function writeBundle(path = "-"): Promise<void> {
  if (path === "-") return writeTo(process.stdout);
  const file = await open(path, "wx", 0o600).catch((error: NodeJS.ErrnoException) => {
    throw new Error(`${path}: ${CAUSES.get(error.code ?? "") ?? error.message}`);
  });
  try {
    await writeTo(file.createWriteStream());
  } catch (error) {
    await rm(path);
    throw error;
  }
}
