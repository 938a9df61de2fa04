import { afterAll, beforeAll } from "vitest";
import { startCluster } from "@/lib/tooling/postgresql.js";
import { newDatabase } from "../support/database";

const programs = process.env.PARAAF_TEST_POSTGRESQL_BIN;

/** `npm test` names PostgreSQL's programs where it finds them, and says so where it does not. */
export const HAS_POSTGRESQL = Boolean(programs);
export const DIALECTS = HAS_POSTGRESQL ? ["sqlite", "postgresql"] : ["sqlite"];

/** A cluster for this test file alone, which it may crash. */
export function ownCluster() {
  let cluster: Awaited<ReturnType<typeof startCluster>> | undefined;
  beforeAll(async () => {
    if (programs) cluster = await startCluster(programs);
  });
  afterAll(() => cluster?.remove());
  return {
    crash: () => cluster!.crash(),
    start: () => cluster!.start(),
    database: async (dialect: string) => (dialect === "sqlite" ? { DATABASE_URL: "" } : newDatabase(cluster!.url)),
  };
}
