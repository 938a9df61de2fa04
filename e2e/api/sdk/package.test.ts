// Packs the SDK, installs it outside the checkout, and runs the manual's examples against that copy.
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { bodyOf } from "@/e2e/support/caller";
import { examplesIn, until } from "@/e2e/support/gateway";
import { BIN } from "@/e2e/support/process";
import { agentsModel, aiSdkModel, langChainModel } from "@/e2e/support/scripted-models";
import { GUESSED, SAID, useShop } from "@/e2e/support/sdk";
import { guessedPayment, payment, review, SUPPLIER } from "@/e2e/support/shop";
import manifest from "@/lib/sdk/package.json";

const ROOT = resolve(import.meta.dirname, "../../..");
const PAGES = ["quick-start.md", "guides/javascript.md", "guides/curl.md", "guides/writing-rules.md"];
const PAID = `Paid 80 to ${SUPPLIER}`;

const shop = useShop();
const project = mkdtempSync(join(tmpdir(), "paraaf-sdk-"));
const installed = join(project, "node_modules/paraaf-sdk");
const run = async (command: string, args: string[]) =>
  (await promisify(execFile)(command, args, { cwd: project })).stdout;
const example = (name: string) => import(join(project, name));

function link(names: string[]) {
  for (const name of names) {
    mkdirSync(dirname(join(project, "node_modules", name)), { recursive: true });
    symlinkSync(join(ROOT, "node_modules", name), join(project, "node_modules", name));
  }
}

/** An example that is a whole file opens with its name. */
function writeExamples() {
  for (const code of PAGES.flatMap(examplesIn)) {
    const name = /^(?:\/\/|#) (\S+)\n/.exec(code)?.[1];
    if (name) writeFileSync(join(project, name), code);
  }
}

let bareExports: string;

beforeAll(async () => {
  const [{ filename }] = JSON.parse(await run("npm", ["pack", join(ROOT, "lib/sdk"), "--json", "--offline"]));
  mkdirSync(installed, { recursive: true });
  await run("tar", ["-xzf", filename, "-C", installed, "--strip-components=1"]);
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  link(Object.keys(manifest.dependencies));
  bareExports = await run(process.execPath, [
    "-e",
    'import("paraaf-sdk").then((sdk) => console.log(Object.keys(sdk).join()))',
  ]);
  link([...Object.keys(manifest.peerDependencies), "@types/node"]);
  writeExamples();
  vi.stubEnv("PARAAF_URL", shop.paraaf.origin);
  vi.stubEnv("PARAAF_API_KEY", shop.paraaf.bot.key);
  vi.stubEnv("OPENAI_AGENTS_DISABLE_TRACING", "1");
  vi.stubEnv("no_proxy", "127.0.0.1");
});
afterAll(() => rmSync(project, { recursive: true }));

describe("the package", () => {
  test("loads with its own dependencies, and no framework", () => {
    expect(bareExports.trim().split(",")).toEqual(expect.arrayContaining(["ParaafClient", "guard", "verifyReceipt"]));
  });

  test("has declarations under which the examples are strictly typed, and a mistake is not", async () => {
    const mistake =
      'import { pay } from "./pay.js";\n// @ts-expect-error\n(await pay.call({})).execution?.status satisfies number;';
    writeFileSync(join(project, "mistake.ts"), mistake);
    const files = readdirSync(project).filter((name) => name.endsWith(".ts"));
    const options = ["--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext", "--types", "node"];
    const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
    expect(await run(process.execPath, [tsc, ...options, ...files]).catch((error) => error.stdout)).toBe("");
  }, 180_000);
});

describe("the manual's examples", () => {
  const calls = (input: object) => [{ id: "c1", name: "pay_supplier", input }];

  test("guard, resume and receipt", async () => {
    const { onCall, onDecided } = await example("pay.ts");
    const reply = await onCall({ id: "c1", arguments: JSON.stringify(SAID.input) }, SAID.messages, "sdk-example");
    expect(reply).toEqual({ role: "tool", tool_call_id: "c1", content: PAID });

    const { id } = await shop.answer(await shop.client.submit(guessedPayment()));
    expect(await onDecided(id)).toContain(PAID);

    const claim = await shop.client.claim((await shop.client.submit(payment())).id);
    const { handlePayment } = await example("service.ts");
    expect(await handlePayment(claim.receipt, claim.arguments)).toBe("Paid 80");
    await expect(handlePayment(claim.receipt, claim.arguments)).rejects.toThrow("used before");
  });

  test.each([
    ["ai-sdk.ts", aiSdkModel],
    ["langchain.ts", langChainModel],
    ["openai-agents.ts", agentsModel],
  ])("%s", async (name, scripted) => {
    const script = scripted(calls(SAID.input));
    await (await example(name)).answer(script.model, SAID.messages, name);
    expect(JSON.stringify(script.prompt())).toContain(PAID);
    expect((await shop.client.list({ conversation: name })).items).toMatchObject([{ status: "succeeded" }]);
  });

  test("langgraph.ts", async () => {
    const { buildGraph, resume } = await example("langgraph.ts");
    const graph = buildGraph(langChainModel(calls(GUESSED.input)).model);
    const { __interrupt__ } = await graph.invoke(
      { messages: GUESSED.messages },
      { configurable: { thread_id: "graph" } },
    );
    await shop.answer(await shop.client.get(__interrupt__[0].value.paraaf.execution));
    expect((await resume(graph, "graph")).messages.at(-2).text).toContain(PAID);
  });

  test("pay.sh", async ({ skip }) => {
    for (const program of ["curl", "jq"])
      await run(program, ["--version"]).catch(() => skip(`${program} is not installed`));
    const running = run("sh", ["pay.sh"]);
    const [held] = await shop.pending("curl-example");
    await shop.answer(held);
    expect(await running).toContain(PAID);
    expect((await shop.client.get(held.id)).status).toBe("succeeded");
  });

  test("check.sh", async () => {
    const report = await run("sh", [
      "-ec",
      'paraaf() { "$node" "$bin" "$@"; }; node=$0 bin=$1; . ./check.sh',
      process.execPath,
      BIN,
    ]);
    expect(report).toMatch(/\nrefund +1 +0 +1 +0 +0 {2}\/order \(1\)\n/);
  });
});

// Last, because it saves rules.
test("the quick start goes as it says", async () => {
  const [, , payBakery, firstRule, payAccount, secondRule, ...untested] = examplesIn("quick-start.md");
  const { admin } = shop.paraaf;
  const saveRules = async (rules: string) =>
    bodyOf(await admin.put("/rules", rules, { "content-type": "application/yaml" }));
  const heldCall = () => until(async () => (await shop.client.list({ tool: "pay", status: "pending" })).items.at(0));

  expect(await run("sh", ["-c", payBakery])).toContain("No admin had accepted this tool");
  const { items } = bodyOf(await admin.get("/proposals"));
  const ids = items.filter(({ name }) => name === "pay").map(({ id }) => id);
  bodyOf(await admin.post("/proposals/accept", { ids }));

  await saveRules(firstRule);
  const guessing = run("sh", ["-c", payBakery]);
  const guessed = await heldCall();
  expect(guessed).toMatchObject({ unknowns: ["/account"], unconfirmed: [] });
  await shop.answer(guessed, { "/account": "NL91ABNA0417164300" });
  expect(await guessing).toContain("Paid 80 to NL91ABNA0417164300");
  expect(await run("sh", ["-c", payAccount])).toBe("Paid 80 to NL20INGB0001234567\n");

  await saveRules(secondRule);
  const approving = run("sh", ["-c", payAccount]);
  bodyOf(await review(admin, await heldCall(), { approve: ["confirm:large-payment"] }));
  expect(await approving).toBe("Paid 80 to NL20INGB0001234567\n");
  expect(untested).toEqual([]);
});
