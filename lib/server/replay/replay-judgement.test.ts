import { expect, test } from "vitest";
import { ENGINE_VERSION } from "@/lib/core/engine";
import { judge } from "@/lib/core/judge";
import { newFacts } from "@/lib/core/new-facts";
import { NO_RULES } from "@/lib/core/rules/rule-set";
import { replayJudgement } from "./replay-judgement";

const now = "2030-01-01T00:00:00.000Z";
const facts = newFacts({ tool: "ping", arguments: {} }, { agent: "bot", now });
const recorded = { facts, tool: null, conversation: [], rules: NO_RULES, now };
const judged = (engine, changes = {}) => ({
  ...{ facts, engine, now, messages: null, toolVersion: null, rulesVersion: 0 },
  judgement: { ...judge(recorded), ...changes },
});

test("an older engine that agrees is the same; one that does not is named as the cause", () => {
  expect(replayJudgement(judged("0"), recorded).result).toBe("same");
  expect(replayJudgement(judged("0", { verdict: "pending" }), recorded)).toMatchObject({
    result: "other_engine",
    engine: "0",
    recorded: "pending",
    replayed: "blocked",
  });
});

test("any part that differs counts, not only the verdict", () => {
  expect(replayJudgement(judged(ENGINE_VERSION, { rules: ["gone"] }), recorded).result).toBe("differs");
});
