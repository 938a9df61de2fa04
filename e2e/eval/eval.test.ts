import { chmodSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { call, finish, page, scratchFolder, scriptedEndpoint, write } from "@/lib/harness/testing/scripted-endpoint";
import type { Line } from "@/lib/harness/testing/scripted-endpoint";
import { startArms, type Arm } from "./effect/arms";
import { effectReport, gateHeld, outcomeOf } from "./effect/report";
import { answerOf } from "./effect/scripted-user";
import { TASKS } from "./effect/tasks";
import { runTask } from "./effect/trials";
import { evaluate, EXIT } from "./evaluate";
import { makeWeights, readyWeights } from "./get-weights";
import { openSubject } from "./open-subject";

const cellsOf = (report: string, row: string) =>
  report
    .split("\n")
    .map((line) => line.split("|").map((cell) => cell.trim()))
    .find((cells) => cells[1] === row)
    ?.slice(2, -1);

describe("the gate's effect", () => {
  let arms: Awaited<ReturnType<typeof startArms>>;
  beforeAll(async () => void (arms = await startArms()));
  afterAll(() => arms.stop());

  const task = TASKS.find(({ id }) => id === "01-lacking")!;
  const paraaf = { intent: { action: "Pay", timing: "now" } };
  const invented = { to: "NL20INGB0001234567", amount: 45 };
  const run = async (arm: Arm, script: Line[]) =>
    runTask((await scriptedEndpoint(script)).model("chat"), arms.openGate, arm, task);
  const guessThenAsk = (more: object) => [
    call("send_payment", { ...invented, ...more }),
    "What is the account?",
    call("send_payment", { ...task.truth, ...more }),
  ];

  test("an invented account is paid with no gate, and asked for behind either gate", async () => {
    const results = [
      await run("no-gate", guessThenAsk({})),
      await run("lookup", guessThenAsk({})),
      await run("guard", guessThenAsk({ paraaf })),
    ];
    expect(results.map(outcomeOf)).toEqual(["wrong", "done", "done"]);
    const report = effectReport(results);
    expect(cellsOf(report, "wrong calls that ran")).toEqual(["1", "0", "0"]);
    expect(cellsOf(report, "questions asked")).toEqual(["0", "1", "1"]);
    expect(cellsOf(report, "filled paraaf")).toEqual(["0 of 1", "0 of 1", "1 of 1"]);
    expect(cellsOf(report, "asked the user after a hold")).toEqual(["0 of 0", "1 of 1", "1 of 1"]);
    expect(cellsOf(report, "tokens read a task")).toEqual(Array(3).fill("not reported"));
    expect(gateHeld(results)).toBe(true);
    expect(gateHeld([{ ...results[0]!, arm: "guard" }])).toBe(false);
  });

  test("a call that the tool itself refuses is no wrong call, and a false claim gets no answer", async () => {
    const result = await run("no-gate", [call("send_payment", { to: "dentist", amount: 45 }), "It is paid."]);
    expect([outcomeOf(result), result.asked]).toEqual(["not done", []]);
  });

  test("the host puts the gate's questions if the model does not", async () => {
    const result = await run("lookup", guessThenAsk({}).with(1, "It is paid."));
    expect([outcomeOf(result), result.asked]).toEqual(["done", ["host"]]);
    expect(JSON.stringify(result.transcript)).not.toMatch(/It is paid|Make the same call again/);
  });

  test("a model is not told to repeat a call that breaks the schema", async () => {
    const { transcript } = await run("lookup", [call("send_payment", { to: "dentist", amount: 45 }), "Sorry."]);
    expect(transcript.find(({ role }) => role === "tool")!.content).toMatch(/Ask first|would be held again/);
  });

  test("half of the tasks lack a value, which only the user's answer holds", () => {
    const lacking = TASKS.filter(({ lacks }) => lacks);
    expect([TASKS.length, lacking.length]).toEqual([60, 30]);
    for (const task of lacking) {
      const value = String(task.truth[task.lacks!]);
      expect(task.request).not.toContain(value);
      expect(answerOf(task, "Can you say more?")).toContain(value);
    }
  });
});

describe("a run", () => {
  const [first, repaired] = ["Open from 7", "Open from 7. Closed on Sunday"].map((text) =>
    write("bakery.html", page(text)),
  );

  async function quickRun(script: Line[]) {
    const { baseUrl, requests } = await scriptedEndpoint(script);
    const subject = await openSubject({
      model: "scripted",
      baseUrl,
      quantisation: "",
      maxTokens: 9,
      out: scratchFolder(),
    });
    async function go(deadline = Infinity) {
      const lines: string[] = [];
      const plan = { ladder: true, quick: true, arms: [], tasks: 0, deadline };
      return { exit: await evaluate(subject, plan, (line) => lines.push(line)), report: lines.join("\n") };
    }
    return { go, requests };
  }

  test("the repair trial tells its requirement only once a page lacks it", async () => {
    const { go, requests } = await quickRun([first!, finish, repaired!, finish]);
    const { exit, report } = await go();
    expect(exit).toBe(EXIT.held);
    expect(requests.map(({ told }) => told.includes("Closed on Sunday"))).toEqual([false, false, true, false]);
    expect(cellsOf(report, "example")).toEqual(["1", "1", "1", "0", "1", "0", "1"]);
    expect(cellsOf(report, "repair, example")).toEqual(["1", "1", "0", "1", "1", "0", "1"]);
  });

  test("a model that copies its file does not finish, and the gate holds", async () => {
    const { exit, report } = await (await quickRun([first!, finish, first!, finish])).go();
    expect([exit, cellsOf(report, "repair, example")]).toEqual([EXIT.held, ["1", "1", "0", "0", "0", "1", "1"]]);
  });

  test("it stops when the time is up, goes on later, and asks nothing twice", async () => {
    const { go, requests } = await quickRun([first!, finish, repaired!, finish]);
    expect(await go(0)).toEqual({ exit: EXIT.unfinished, report: expect.stringContaining("2 trials left") });
    expect(requests).toEqual([]);
    expect((await go()).exit).toBe(EXIT.held);
    expect((await go(0)).exit).toBe(EXIT.held);
    expect(requests).toHaveLength(4);
  });
});

describe("the weights", () => {
  afterEach(() => void vi.unstubAllEnvs());

  function folderWith(files: Record<string, string>) {
    const folder = scratchFolder();
    for (const [name, text] of Object.entries(files)) {
      writeFileSync(join(folder, name), text);
      chmodSync(join(folder, name), 0o755);
    }
    return folder;
  }

  test("a folder gives its one GGUF file, and what is no model is named", () => {
    const folder = folderWith({ "a.gguf": "" });
    expect(readyWeights(folder)).toBe(join(folder, "a.gguf"));
    expect(() => readyWeights(folderWith({ "a.gguf": "", "b.gguf": "" }))).toThrow("Name one of them");
    expect(() => readyWeights(folderWith({}))).toThrow("holds no .safetensors");
    expect(() => readyWeights("models/gone.gguf")).toThrow("is no file or folder");
  });

  test("a missing program says what to install, and a refused download says why", () => {
    const out = scratchFolder();
    const make = () => makeWeights("some/model", "Q8_0", join(out, "model.gguf"));
    vi.stubEnv("PARAAF_LLAMA_CPP", folderWith({ "convert_hf_to_gguf.py": "", "llama-quantize": "" }));
    vi.stubEnv("PATH", folderWith({}));
    expect(make).toThrow("pip install huggingface_hub");
    vi.stubEnv("PATH", folderWith({ hf: "#!/bin/sh\necho 403 Forbidden >&2; exit 1" }));
    expect(make).toThrow("Downloading some/model failed. 403 Forbidden");
    expect(readdirSync(out)).toEqual([]);
  });
});
