import { expect, test } from "vitest";
import { LIMITS } from "@/lib/contract/limits";
import { callMessage, MessageLog, resultMessage } from "./message-log";

function addCalls(log: MessageLog, count: number, result: string) {
  for (let id = 0; id < count; id++)
    log.add(callMessage(`${id}`, "find", { id }), resultMessage(`${id}`, result, false));
}

test("a long session stays under the limit of messages, and keeps the user's words and the newest result", () => {
  const log = new MessageLog();
  log.add({ role: "user", content: "Pay 90" });
  addCalls(log, LIMITS.messages, "ok");
  expect(log.all().length).toBeLessThan(LIMITS.messages / 2);
  expect(log.all()[0]).toEqual({ role: "user", content: "Pay 90" });
  expect(log.all().at(-1)).toMatchObject({ tool_call_id: `${LIMITS.messages - 1}` });
});

test("large results go before any call does, and the start seldom moves", () => {
  const log = new MessageLog();
  let trims = 0;
  for (let round = 0; round < 100; round++) {
    const before = log.all().length;
    addCalls(log, 1, "x".repeat(100_000));
    if (log.all().length < before + 2) trims++;
  }
  expect(JSON.stringify(log.all()).length).toBeLessThan(LIMITS.bodyBytes / 2);
  expect(log.all().filter(({ role }) => role === "assistant")).toHaveLength(100);
  expect(trims).toBeLessThan(10);
});

test("a result that is too large is left out whole", () => {
  const log = new MessageLog();
  addCalls(log, 1, "7".repeat(LIMITS.bodyBytes));
  expect(log.all().slice(1)).toEqual([resultMessage("0", "[Too large to keep.]", true)]);
});
