import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { newDatabase } from "@/e2e/support/database";
import { openApp } from "../app";
import { readConfig } from "../config";

/** An app on an empty database, for the length of one test. */
export async function openScratchApp(settings: Record<string, string> = {}) {
  const env = { PARAAF_DATA_DIR: mkdtempSync(join(tmpdir(), "paraaf-db-")), ...(await newDatabase()), ...settings };
  const app = await openApp(readConfig(env));
  onTestFinished(async () => {
    await app.close();
    rmSync(env.PARAAF_DATA_DIR, { recursive: true });
  });
  return { app, env };
}
