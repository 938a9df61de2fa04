// Stores a small database as this release makes it, with what the API says of it. Every later release must open it.
// Run once for each release that changes the stored format: node lib/tooling/run-script.js e2e/releases/make.ts
import { copyFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { snapshotSqlite } from "@/lib/server/operations/back-up";
import { version } from "@/package.json";
import { bodyOf, holderOf } from "../support/caller";
import { startParaaf } from "../support/paraaf";
import { assistant, guessedPayment, payment, review, shopTools, SUPPLIER, user } from "../support/shop";

const folder = join("e2e/releases", version);
if (existsSync(folder)) throw new Error(`${folder} exists. A released database is never made again.`);

const people = { operator: ["operator", "finance"], second: ["operator", "finance"] };
const paraaf = await startParaaf({ keys: { bot: "agent" }, people });
const { admin, bot, operator, second } = paraaf;
const submit = async (body: unknown, key: string) =>
  bodyOf(await bot.post("/executions", body, { "idempotency-key": key }), 201);

bodyOf(await admin.put("/providers/shop/tools", { tools: shopTools }));
bodyOf(await bot.put("/providers/shop/tools", { tools: [{ ...shopTools[0], name: "pay_later" }] }), 202);
const rules = `rules:
  - { id: large, when: args.amount > 1000, confirm: call, by: finance, approvals: 2, escalate: { after: 1h, to: board } }
  - { id: money, tool: "pay_*", team: finance }
  - { id: daily, tool: pay_supplier, limit: { sum: /amount, max: 100000, per: [user], within: 24h } }
  - { id: private, user: private@example.com, secret: /account }
`;
bodyOf(await admin.put("/rules", rules));
bodyOf(
  await admin.post("/presets", { tool: "pay_supplier", slot: "/ledger", value: "Kitchen", user: "kept@example.com" }),
  201,
);

const large = await submit(payment({ amount: 4200, user: "kept@example.com", conversation: "kept" }), "large");
for (const person of [operator, second]) bodyOf(await review(person, large, { approve: ["confirm:large"] }));
const { receipt } = bodyOf(await bot.post(`/executions/${large.id}/claim`));
bodyOf(await bot.post(`/executions/${large.id}/outcome`, { status: "succeeded", result: { note: "naïve \0 😀" } }));

const revised = await submit(guessedPayment({ tool: "pay_with_check" }), "revised");
bodyOf(await review(operator, revised, { approve: ["/amount"] }));
const reply = [assistant("Which account?"), user(`It is ${SUPPLIER}. Sorry, make that 95 euro.`)];
bodyOf(
  await bot.post(`/executions/${revised.id}/revisions`, {
    arguments: { account: SUPPLIER, amount: 95 },
    messages: reply,
  }),
);
bodyOf(await operator.post(`/executions/${revised.id}/reject`, { reason: "Paid already" }));

const asked = await submit(guessedPayment({ user: "private@example.com" }), "asked");
const holder = holderOf(bodyOf(await bot.post(`/executions/${asked.id}/user-links`), 201).url);
const answers = [{ slot: "/account", value: "NL20INGB0001234567" }];
const { judgement } = bodyOf(await holder.post("/user-form/reviews", { judgement: 1, answers }));
bodyOf(await operator.post(`/executions/${asked.id}/reveals`, { slot: "/account", judgement }));
bodyOf(await bot.post(`/executions/${asked.id}/cancel`));

await submit(payment({ tool: "no_such_tool" }), "blocked");
await submit(guessedPayment({ shadow: true }), "shadow");
await submit(payment({ user: "erased@example.com" }), "erased");
const erasure = await paraaf.cli(["audit", "erase", "--user", "erased@example.com", "--yes"]);
if (erasure.status !== 0) throw new Error(erasure.stderr);
// For an event that the test never causes, so that nothing is ever sent.
const webhook = { url: "http://127.0.0.1:9/paraaf", events: ["execution.rejected"], name: "Desk", teams: ["finance"] };
bodyOf(await admin.post("/webhooks", webhook), 201);

const { items } = bodyOf(await admin.get("/executions"));
const whole = items.filter(({ erased }) => !erased);
const paths = [
  ...["/executions", "/people", "/keys", "/tools", "/rules", "/presets", "/proposals", "/webhooks", "/reports"],
  ...whole.flatMap(({ id }) => [`/executions/${id}/history`, `/executions/${id}/messages`]),
];
const replies: Record<string, unknown> = {};
for (const path of paths) replies[path] = bodyOf(await admin.get(path));
// These depend on the address and on wording, and are not stored.
replies["/executions"] = { items: items.map(({ url, feedback, ...stored }) => stored) };

await paraaf.kill("SIGTERM");
mkdirSync(folder);
snapshotSqlite(join(paraaf.dataDir, "paraaf.db"), join(folder, "paraaf.db"));
copyFileSync(join(paraaf.dataDir, "keys.json"), join(folder, "test-keys.json"));
writeFileSync(join(folder, "expected.json"), `${JSON.stringify({ agentKey: bot.key, receipt, replies })}\n`);
await paraaf.stop();
