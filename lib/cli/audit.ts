import type { Command } from "commander";
import { withApp } from "./with-app";

async function verify(): Promise<void> {
  const { verifyLedger } = await import("@/lib/server/ledger/verify-ledger");
  const result = await withApp(verifyLedger);
  if ("fault" in result) throw new Error(result.fault);
  console.log(`The ledger verifies: ${result.entries} entries.`);
}

export function registerAudit(program: Command): void {
  const audit = program.command("audit").description("work with the ledger");
  audit.command("verify").description("check the chain, each record and the signed head").action(verify);
}
