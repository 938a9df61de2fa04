// Measures what a judgement costs, and how that grows with the conversation:
//   node lib/tooling/run-script.js e2e/bench/lookup.ts [FILE.jsonl...]
// A file holds calls as `paraaf check` reads them. Times are CPU time, which other work on the machine disturbs least.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { readCall } from "@/lib/cli/logs/read-call";
import { NO_TOOLS } from "@/lib/cli/logs/tool-set";
import { tuneHeap } from "@/lib/cli/tune-heap";
import type { JsonObject } from "@/lib/contract/json";
import type { Case } from "@/lib/core/case";
import { judge } from "@/lib/core/judge";
import { NO_RULES } from "@/lib/core/rules/rule-set";

/** A server compiles schemas, patterns and code once. V8 takes some 4,000 judgements over it, on threads whose time counts here. */
const WARM_UP_PASSES = 16;

const row = {
  invoice: { type: "string" },
  amount: { type: "number" },
  due: { type: "string" },
  to: { type: "string" },
};
const tool = {
  name: "pay_invoices",
  inputSchema: { type: "object", properties: { items: { type: "array", items: { type: "object", properties: row } } } },
};

/** Each row brings four messages and four slots: three from the user's words, and one from a result. */
function batchOf(rows: number): Case {
  const messages: JsonObject[] = [];
  const items = Array.from({ length: rows }, (_, index) => {
    const due = new Date(Date.UTC(2030, 0, 1 + index));
    const item = {
      invoice: `INV-${1000 + index}`,
      amount: 100.25 + index,
      due: due.toISOString().slice(0, 10),
      to: `AC-${7000 + index}`,
    };
    const call = { name: "find_invoice", arguments: JSON.stringify({ invoice: item.invoice }) };
    messages.push(
      {
        role: "user",
        content: `Pay ${item.invoice} right now. It is €${item.amount}, due ${due.toUTCString().slice(5, 16)}.`,
      },
      { role: "assistant", content: null, tool_calls: [{ id: `call-${index}`, type: "function", function: call }] },
      { role: "tool", tool_call_id: `call-${index}`, content: JSON.stringify({ account: item.to, status: "open" }) },
      { role: "assistant", content: "I found the invoice. Is there another?" },
    );
    return item;
  });
  const setting = { locale: "en-GB", timeZone: "Europe/Amsterdam", now: "2029-12-01T09:00:00Z" };
  const intent = { action: "Pay", timing: "right now" };
  const batch = {
    ...readCall({ tool, arguments: { items }, messages, intent, ...setting }, NO_TOOLS),
    rules: NO_RULES,
  };
  if (judge(batch).verdict !== "cleared")
    throw new Error(`The batch of ${rows} did not clear, so it measures nothing.`);
  return batch;
}

function cpuMs(call: Case, repeats: number): number {
  const before = process.cpuUsage();
  for (let run = 0; run < repeats; run++) judge(call);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / repeats;
}

function percentile(times: number[], share: number): number {
  return Number(times.toSorted((a, b) => a - b)[Math.floor((times.length - 1) * share)]!.toFixed(3));
}

function measureScaling(): void {
  // A server that has been up for a while runs compiled code.
  cpuMs(batchOf(4), 1500);
  let previous: number | undefined;
  const rows = [1, 4, 40, 400].map((count) => {
    const batch = batchOf(count);
    const ms = percentile(
      Array.from({ length: 5 }, () => cpuMs(batch, Math.ceil(400 / count))),
      0.5,
    );
    const growth = count >= 40 ? Number((ms / previous!).toFixed(1)) : undefined;
    previous = ms;
    return { messages: count * 4, slots: count * 4, "median ms": ms, "times the row above": growth ?? "" };
  });
  console.table(rows);
}

function measureFile(path: string) {
  const lines = readFileSync(path, "utf8")
    .split("\n")
    .filter((line) => line.trim() !== "");
  const calls = lines.map((line): Case => ({ ...readCall(JSON.parse(line), NO_TOOLS), rules: NO_RULES }));
  for (let pass = 0; pass < WARM_UP_PASSES; pass++) calls.forEach(judge);
  const times = calls.map((call) => cpuMs(call, 3));
  return {
    file: basename(path),
    calls: calls.length,
    "median ms": percentile(times, 0.5),
    "p95 ms": percentile(times, 0.95),
  };
}

// As every `paraaf` command does.
tuneHeap();
measureScaling();
const files = process.argv.slice(2);
if (files.length > 0) console.table(files.map(measureFile));
