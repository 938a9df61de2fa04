import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { runScript } from "@/lib/harness/testing/run-script";
import { call, finish, page, scratchFolder, scriptedEndpoint, write } from "@/lib/harness/testing/scripted-endpoint";
import { ParaafClient } from "@/lib/sdk/index";
import { bodyOf } from "../support/caller";
import { startParaaf, type Paraaf } from "../support/paraaf";
import { freePort, runParaaf, spawnParaaf } from "../support/process";
import { until } from "../support/until";

const GOOD = page("<h1>Hallo</h1>");
const good = write("pagina.html", GOOD);
const unclosed = write("pagina.html", page("<div>Hallo"));
const YAML = { "content-type": "application/yaml" };

let paraaf: Paraaf<"builder">;
let client: ParaafClient;
beforeAll(async () => {
  paraaf = await startParaaf({ keys: { builder: "agent" } });
  client = new ParaafClient({ url: paraaf.origin, apiKey: paraaf.builder.key });
});
afterAll(() => paraaf.stop());

const modelFlags = (baseUrl: string) => ["--base-url", baseUrl, "--model", "scripted"];
const stillOpen = async () => (await client.list({ status: ["pending", "cleared", "running"] })).items;

describe("paraaf agent", () => {
  const agent = (baseUrl: string, dir: string, flags: string[] = [], env = {}) =>
    runParaaf(["agent", ...modelFlags(baseUrl), "--dir", dir, "--taak", "Maak pagina.html", ...flags], { env });

  test("exits 0 when green, prints no control character, and saves the transcript", async () => {
    const noisy = "\u001b[2J\u009b31m\rSorry\nFinished";
    const { baseUrl, requests } = await scriptedEndpoint([noisy, write(noisy, noisy), good, finish]);
    const dir = scratchFolder();
    const flags = ["--eis", "Hallo", "--require", "<h1>", "--transcript", join(dir, "run.json")];
    const { status, stdout } = await agent(baseUrl, dir, flags, { PARAAF_MODEL_API_KEY: "sk-test" });
    expect(status).toBe(0);
    expect(stdout.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
    expect(stdout.match(/^Finished.*/gm)).toEqual(["Finished in 4 steps, with all checks green: pagina.html"]);
    expect(requests[0]).toMatchObject({
      authorization: "Bearer sk-test",
      told: expect.stringContaining("<h1>\nHallo"),
    });
    const { runs } = JSON.parse(readFileSync(join(dir, "run.json"), "utf8"));
    expect(runs[0].messages.at(-1)).toMatchObject({ role: "tool", content: "Finished." });
  });

  test("exits 1 when the budget is spent", async () => {
    const { baseUrl } = await scriptedEndpoint([unclosed]);
    const { status, stdout } = await agent(baseUrl, scratchFolder(), ["--steps", "2"]);
    expect([status, stdout]).toEqual([1, expect.stringMatching(/Still red:\n.*<div>/)]);
  });

  test("Ctrl-C keeps the transcript, also when nobody reads the output", async () => {
    const { baseUrl, requests } = await scriptedEndpoint([good, () => {}]);
    const dir = scratchFolder();
    const flags = ["--dir", dir, "--task", "Make pagina.html", "--transcript", join(dir, "run.json")];
    const { child, closed } = spawnParaaf(["agent", ...modelFlags(baseUrl), ...flags]);
    child.stdout.destroy();
    await until(() => requests.length === 2 || child.exitCode !== null);
    child.kill("SIGINT");
    expect(await closed).toBe(130);
    expect(readFileSync(join(dir, "run.json"), "utf8")).toContain("Wrote pagina.html");
  });

  test("exits 2 when a flag, the endpoint or Paraaf is wrong", async () => {
    const { baseUrl, requests } = await scriptedEndpoint([good, finish]);
    const closed = `http://127.0.0.1:${await freePort()}`;
    const dir = scratchFolder();
    const failures = [
      [await agent(baseUrl, dir, ["--colour"]), "unknown option"],
      [await agent(baseUrl, dir, ["--steps", "0"]), "from 1 to"],
      [await runParaaf(["agent", ...modelFlags(baseUrl)]), "Give --dir"],
      [await agent(closed, dir), "Check --base-url"],
      [await agent(baseUrl, dir, [], { PARAAF_URL: paraaf.origin }), "Set PARAAF_API_KEY"],
      [await agent(baseUrl, dir, [], { PARAAF_URL: closed, PARAAF_API_KEY: "key" }), "Paraaf cannot be reached"],
    ] as const;
    for (const [{ status, stderr }, cause] of failures)
      expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
    expect([requests, readdirSync(dir)]).toEqual([[], []]);
  });

  test("the ladder runs each set of aids in its own folder", async () => {
    const { baseUrl } = await scriptedEndpoint(({ prompt, told }) =>
      prompt.includes("tea.html") && !told.includes("green") ? good : finish,
    );
    const dir = scratchFolder();
    const { status, stdout } = await agent(baseUrl, dir, ["--raw", "--ladder", "--steps", "3"]);
    expect(status).toBe(0);
    expect(stdout.replace(/ +/g, " ").trim().split("\n").slice(-4)).toEqual([
      "off off 3 spent held",
      "on off 2 finished held",
      "off on 3 spent held",
      "on on 2 finished held",
    ]);
    const ladder = join(dir, readdirSync(dir)[0]!);
    expect(readdirSync(ladder).sort()).toEqual(["example", "example-prefill", "no-aid", "prefill"]);
  });
});

test("with a server it stops until tools and rules are imported, then judges as it does in process", async () => {
  const dir = scratchFolder();
  await expect(runScript("chat", [good], { client, dir })).rejects.toThrow(/does not have.*--print-tools/);
  const tools = (await runParaaf(["agent", "--print-tools"])).stdout;
  bodyOf(await paraaf.admin.put("/providers/page-builder/tools", tools));
  await expect(runScript("chat", [good], { client, dir })).rejects.toThrow(/rules lack page-write.*--print-rules/);
  // These rules would clear any finish.
  bodyOf(await paraaf.admin.put("/rules", "rules: [{ id: all, pass: true }]", YAML));
  await expect(runScript("chat", [finish], { client, dir })).rejects.toThrow("page-balance");
  expect(readdirSync(dir)).toEqual([]);

  const rules = (await runParaaf(["agent", "--print-rules"])).stdout;
  bodyOf(await paraaf.admin.put("/rules", rules, YAML));
  const wrong = ["page.html", "page.html", "../pagina.html", "index.html"].map((path) => write(path, GOOD));
  const script = [finish, ...wrong, good, good, unclosed, finish, good, finish];
  const [here, there] = [await runScript("chat", script), await runScript("chat", script, { client })];
  expect(there.statuses.join(" ")).toBe(
    "blocked held held blocked blocked succeeded repeat succeeded blocked succeeded succeeded",
  );
  expect(there.passages).toMatchObject(here.passages);
  expect(there.read("pagina.html")).toBe(GOOD);
  const recorded = (await client.list({ limit: 10 })).items.toReversed();
  expect(recorded.map(({ url }) => url)).toEqual(there.passages.flatMap(({ url }) => url ?? []));

  const own = "  - { id: look, tool: write_file, confirm: call, because: Pages need a look }\n";
  bodyOf(await paraaf.admin.put("/rules", rules + own, YAML));
  const held = await runScript("chat", [good], { client, steps: 1 });
  expect(held).toMatchObject({ listing: [], passages: [{ text: expect.stringContaining("Pages need a look") }] });
  expect(await stillOpen()).toEqual([]);
});

describe("paraaf chat", () => {
  const IBAN = "NL02ABNA0123456789";
  const intent = { action: "Pay the plumber", timing: "right now" };
  const pay = (args: object, execution?: string) => call("send_payment", { ...args, paraaf: { intent, execution } });

  beforeAll(async () => void (await paraaf.admin.post("/examples")));

  function chat(baseUrl: string) {
    return spawnParaaf(["chat", ...modelFlags(baseUrl)], {
      PARAAF_URL: paraaf.origin,
      PARAAF_API_KEY: paraaf.builder.key,
    });
  }

  test("asks its open questions in one batch, and the reply fills them", async () => {
    const { baseUrl } = await scriptedEndpoint(({ messages, told }) => {
      if (told.includes("P-1")) return "It is paid.";
      const held = /exe_[\w-]+/.exec(JSON.stringify(messages))?.[0];
      return held ? pay({ to: IBAN, amount: 80 }, held) : pay({ amount: 999 });
    });
    const { child, output, closed } = chat(baseUrl);
    child.stdin.end(`Pay the plumber right now\n80 euro to ${IBAN}\n`);
    expect(await closed).toBe(0);
    expect(output.stdout).toMatch(/\?\n.*\?\nAnswer in one line[^]*succeeded: send_payment[^]*model: It is paid\./);
    const [paid] = (await client.list({ tool: "send_payment" })).items;
    expect(paid).toMatchObject({ status: "succeeded", arguments: { to: IBAN, amount: 80 } });
    expect(paid!.slots.find(({ id }) => id === "/to")?.source).toBe("user_answer");
  });

  test("waits for the console, runs what was answered there, and cancels what is open when it is stopped", async () => {
    const { baseUrl } = await scriptedEndpoint([pay({ amount: 80 }), "It is paid.", pay({ amount: 5 })]);
    const { child, output, closed } = chat(baseUrl);
    const waits = (times: number) => until(() => output.stdout.split("Waiting for the console").length > times);
    child.stdin.end("Pay the plumber 80 euro right now\n\nAnd 5 euro more\n\n");
    await waits(1);
    const [{ id, judgement }] = await stillOpen();
    bodyOf(
      await paraaf.admin.post(`/executions/${id}/reviews`, { judgement, answers: [{ slot: "/to", value: IBAN }] }),
    );
    await waits(2);
    expect((await client.get(id)).outcome?.result).toMatchObject({ to: IBAN, amount: 80 });
    child.kill("SIGINT");
    await closed;
    expect(await stillOpen()).toEqual([]);
  });
});
