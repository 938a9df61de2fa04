import { expect, onTestFinished, test, vi } from "vitest";
import { SYSTEM } from "../ledger/append-entry";
import { replaceTools } from "../catalogue/replace-tools";
import { openScratchApp } from "../testing/scratch-app";
import { recordExpiries } from "./record-expiries";
import { submitExecution } from "./submit-execution";

test("rows that do not match the ledger keep no other expiry from being recorded", async () => {
  const { app } = await openScratchApp();
  await replaceTools(app, SYSTEM, "shop", [{ name: "pay", inputSchema: { type: "object" } }]);
  const submit = () => submitExecution(app, SYSTEM, { tool: "pay", arguments: {} }, null);
  await Promise.all(Array.from({ length: 200 }, submit));
  await app.transaction((tx) => tx.prisma.execution.updateMany({ data: { user: "edited" } }));
  const { execution } = await submit();

  vi.setSystemTime(Date.parse(execution.expiresAt!));
  onTestFinished(() => void vi.useRealTimers());
  await recordExpiries(app);
  await recordExpiries(app);
  const expired = await app.db.prisma.execution.findMany({ where: { status: "expired" }, select: { id: true } });
  expect(expired).toEqual([{ id: execution.id }]);
});
