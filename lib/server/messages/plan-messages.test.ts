import { expect, test } from "vitest";
import type { JsonObject } from "@/lib/contract/json";
import { readConversation } from "../executions/read-conversation";
import { submitExecution } from "../executions/submit-execution";
import { verifyLedger } from "../ledger/verify-ledger";
import { openScratchApp } from "../testing/scratch-app";

const BOT = { type: "key", id: "key", name: "bot", role: "agent" } as const;

const said = (from: number, to: number): JsonObject[] =>
  Array.from({ length: to - from }, (_, index) => ({ role: "user", content: `Message ${from + index}` }));

const HOSTS: Record<string, (call: number) => JsonObject[]> = {
  "adds messages": (call) => said(0, 300 + 2 * call),
  "dates its system prompt": (call) => [{ role: "system", content: `It is ${call}.` }, ...said(0, 300 + 2 * call)],
  "slides a window": (call) => said(2 * call, 300 + 2 * call),
  "moves a cache mark": (call) => [...said(0, 300 + 2 * call), { role: "user", content: `${call}`, cache_control: {} }],
  "repeats itself": (call) =>
    said(0, 150 + call).flatMap((message) => [message, { role: "assistant", content: "Yes" }]),
};

test("whatever a host does to its history, a call stores little more than what is new, and reads back as it was sent", async () => {
  const { app } = await openScratchApp();
  for (const [conversation, history] of Object.entries(HOSTS)) {
    const counts = [];
    for (let call = 0; call < 6; call++) {
      const messages = history(call);
      const { execution } = await submitExecution(
        app,
        BOT,
        { tool: "any", arguments: {}, conversation, messages },
        null,
      );
      expect(await readConversation(app, BOT, execution.id)).toEqual(messages);
      counts.push(await app.db.prisma.messageNode.count());
    }
    expect((counts[5]! - counts[0]!) / 5, conversation).toBeLessThan(12);
  }
  await verifyLedger(app);

  await app.transaction((tx) => tx.prisma.messageNode.deleteMany({ where: { content: { contains: '"Message 7"' } } }));
  await expect(verifyLedger(app)).rejects.toThrow(/Message \S+ is missing/);
});
