import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { describe, expect, test } from "vitest";
import { judgeAlone } from "@/lib/core/judge-alone";
import { NO_RULES } from "@/lib/core/rules/rule-set";
import { asLines, got, typed, used } from "../hook/testing/entries";
import { loadTools } from "./load-tools";
import { readLog } from "./read-log";
import { NO_TOOLS } from "./tool-set";

const pathOf = (name: string) => join(import.meta.dirname, "samples", name);
const sample = (name: string) => readFileSync(pathOf(`${name}.jsonl`), "utf8");
const linesOf = (text: string) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const TOOLS = await loadTools(pathOf("gemini-tools.jsonl"));

async function read(log: unknown, tools = NO_TOOLS) {
  const text = typeof log === "string" ? log : JSON.stringify(log, null, 2);
  const logged = [];
  for await (const batch of readLog(Readable.from([Buffer.from(text)]), tools)) logged.push(...batch);
  return logged;
}

async function judged(log: unknown, tools = NO_TOOLS) {
  return (await read(log, tools)).map(({ call, error }) => {
    if (error) return error;
    const values = judgeAlone({ ...call, rules: NO_RULES }).slots.filter(({ kind }) => kind === "value");
    return [call.tool?.definition.name, ...values.map(({ id, source, state }) => `${id} ${source ?? state}`)].join(
      ", ",
    );
  });
}

const RUN = ["last_order", "refund, /order observed, /amount unknown"];

/** Langfuse's server makes an observation of each span. */
const observations = linesOf(sample("otlp-langfuse-langchain"))[0].resourceSpans[0].scopeSpans[0].spans.map((span) => {
  const of = (name: string) =>
    span.attributes.find(({ key }) => key === `langfuse.observation.${name}`).value.stringValue;
  const place = { id: span.spanId, traceId: span.traceId, parentObservationId: span.parentSpanId };
  return {
    ...place,
    type: of("type").toUpperCase(),
    startTime: "2031-05-01 10:00:00.000",
    input: of("input"),
    output: of("output"),
  };
});

describe("traces", () => {
  test.each([
    "otlp-adk",
    "otlp-pydantic-ai",
    "otlp-openinference",
    "otlp-langfuse-langchain",
    "otlp-langfuse-openai",
    "langsmith",
  ])("%s, as lines and as an indented array", async (name) => {
    expect(await judged(sample(name))).toEqual(RUN);
    expect(await judged(linesOf(sample(name)))).toEqual(RUN);
  });

  test.each([
    ["observations", observations],
    ["a page of its API", { data: observations, meta: {} }],
    ["a trace", { id: observations[0].traceId, timestamp: "2031-05-01T10:00:00Z", input: "Refund", observations }],
    ["a download", { trace: { id: observations[0].traceId }, observations }],
    ["rows in snake case", observations.map(({ traceId, ...row }) => ({ ...row, trace_id: traceId }))],
  ])("Langfuse: %s", async (_, log) => expect(await judged(log)).toEqual(RUN));

  test("give the clock and the user", async () => {
    expect((await read(observations))[0].call.now).toBe("2031-05-01T10:00:00.000Z");
    expect((await read(sample("otlp-langfuse-openai")))[0].call.facts.user).toBe("ann");
  });

  test("count a call once where two levels logged it, and again in another trace", async () => {
    const again = (changes: object) => [...observations, ...observations.map((row) => ({ ...row, ...changes }))];
    expect(await judged(again({ id: "inner" }))).toEqual(RUN);
    expect(await judged(again({ traceId: "other" }))).toEqual([...RUN, ...RUN]);
  });

  test("of whole runs are read where the model calls were not exported", async () => {
    const roots = linesOf(sample("langsmith")).filter((run) => !run.parent_run_id);
    expect(await judged(roots, TOOLS)).toEqual(RUN);
  });

  test("may hold their attributes as structures, with long numbers intact", async () => {
    const text = (stringValue: string) => ({ stringValue });
    const list = (...values: object[]) => ({ arrayValue: { values } });
    const pairs = (object: object) => Object.entries(object).map(([key, value]) => ({ key, value }));
    const map = (object: object) => ({ kvlistValue: { values: pairs(object) } });
    const args = map({ order: { intValue: "1234567890123456789" }, amount: { intValue: "40" } });
    const reply = list(
      map({
        role: text("assistant"),
        parts: list(map({ type: text("tool_call"), name: text("refund"), arguments: args })),
      }),
    );
    const log = {
      resourceLogs: [{ scopeLogs: [{ logRecords: [{ attributes: pairs({ "gen_ai.output.messages": reply }) }] }] }],
    };
    expect((await read(log, TOOLS))[0].call.facts.draft).toEqual({ order: "1234567890123456789", amount: 40 });
  });
});

describe("conversations", () => {
  const refund = (id: string, order: string, more = {}) => ({
    role: "assistant",
    tool_calls: [{ id, function: { name: "refund", arguments: JSON.stringify({ order, amount: 40, ...more }) } }],
  });
  const messages = [
    { role: "user", content: "Refund 40" },
    refund("a", "R-1"),
    { role: "user", content: "It is R-1" },
    refund("b", "R-1"),
  ];
  const tools = linesOf(sample("gemini-tools"))[0];
  const VERDICTS = ["refund, /order unknown, /amount instruction", "refund, /order instruction, /amount instruction"];

  test("have each call judged on what came before it, under an id of its own", async () => {
    expect(await judged({ tools, messages })).toEqual(VERDICTS);
    expect((await read({ id: "chat", tools, messages })).map(({ id }) => id)).toEqual(["chat#1", "chat#2"]);
  });

  test.each(["adk-session", "pydantic-ai-messages"])("%s needs --tools, and says so", async (name) => {
    expect(await judged(sample(name), TOOLS)).toEqual(RUN);
    expect(await judged(sample(name))).toEqual(Array(2).fill(expect.stringContaining("--tools FILE")));
  });

  test("that are bare lists do not run into each other", async () => {
    expect(await judged(asLines([messages, messages]), TOOLS)).toEqual([...VERDICTS, ...VERDICTS]);
  });

  test("a tool that the list lacks is unknown, and a call may name one that it has", async () => {
    expect((await read({ tools: [{ name: "other", parameters: {} }], messages }))[0].call.tool).toBeNull();
    expect(await judged({ tool: "refund", arguments: { order: "R-1", amount: 40 }, messages }, TOOLS)).toEqual([
      VERDICTS[1],
    ]);
  });

  test("of a guarded agent have their intent among the arguments", async () => {
    const intent = { action: "Refund" };
    const [{ call }] = await read({ tools, messages: [refund("a", "R-1", { paraaf: { intent } })] });
    expect([call.facts.intent, call.facts.draft]).toEqual([intent, { order: "R-1", amount: 40 }]);
  });

  test.each([
    [{ messages: [{ from: "human", value: "Refund" }] }, "a format that Paraaf does not know"],
    [{ arguments: {}, messages }, "At /tool"],
    [{ resourceSpans: [{ scopeSpans: [{ spans: [{ name: "chat" }] }] }] }, "Switch on content capture"],
    [{ messages: [], expected: "cleared" }, "At /expected"],
    [{ level: "info" }, "Expected an object with a tool"],
  ])("%j is named as unread", async (log, why) => expect(await judged(log)).toEqual([expect.stringContaining(why)]));
});

test("a Claude Code transcript has the calls that the hook would judge, session by session", async () => {
  const session = (sessionId: string, prompt: string) =>
    [
      typed(prompt),
      used("1", "TodoWrite"),
      got("1", "ok"),
      used("2", "Bash", { command: "make docs" }),
      used("3", "mcp__shop__last_order"),
    ].map((entry) => ({ ...entry, sessionId }));
  const log = asLines([{ type: "summary", leafUuid: "x" }, ...session("a", "Run make docs"), ...session("b", "Go")]);
  expect(await judged(log, TOOLS)).toEqual([
    "Bash, /command instruction",
    "last_order",
    "Bash, /command unknown",
    "last_order",
  ]);
  expect((await read(log, TOOLS)).slice(0, 2).map(({ call }) => call.tool.provider)).toEqual(["claude-code", "shop"]);
});

test("an indented array goes on after a broken element, at the next one", async () => {
  const call = { tool: "last_order", arguments: {}, messages: [{ role: "user", content: "Hi" }] };
  const log = JSON.stringify([{ bad: 0, ...call }, call], null, 2).replace('"bad": 0', '"bad": NaN');
  expect(await judged(log, TOOLS)).toEqual([expect.stringContaining("Not valid JSON"), "last_order"]);
});
