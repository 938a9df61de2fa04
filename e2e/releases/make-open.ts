// Stores a database with an execution that is approved in part. The server's clock is set far ahead, so that it is still
// open whenever a later release is tested. Run it like make.ts, in a checkout of the release.
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { snapshotSqlite } from "@/lib/server/operations/back-up";
import { version } from "@/package.json";
import { bodyOf } from "../support/caller";
import { startParaaf } from "../support/paraaf";
import { guessedPayment, review, shopTools, SUPPLIER } from "../support/shop";

const AHEAD_MS = 200 * 365 * 86_400_000;
const clock = `const Real = Date; globalThis.Date = class extends Real {
  constructor(...given) { given.length ? super(...given) : super(Date.now()); }
  static now() { return Real.now() + ${AHEAD_MS}; }
  static [Symbol.hasInstance](value) { return value instanceof Real; }
};`;

const folder = join("e2e/releases", `open-${version}`);
mkdirSync(folder);
const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(clock)}` };
const people = { operator: ["operator", "finance"], second: ["operator", "finance"] };
const paraaf = await startParaaf({ keys: { bot: "agent" }, people, env });
const { admin, bot, operator } = paraaf;

bodyOf(await admin.put("/providers/shop/tools", { tools: shopTools }));
bodyOf(await admin.put("/rules", { rules: [{ id: "two", confirm: "call", by: "finance", approvals: 2 }] }));
const held = bodyOf(
  await bot.post("/executions", guessedPayment({ tool: "pay_with_check", conversation: "open" })),
  201,
);
const answered = bodyOf(await review(operator, held, { answer: { "/account": SUPPLIER }, approve: ["/amount"] }));
const { id } = bodyOf(await review(operator, answered, { approve: ["confirm:two"] }));

await paraaf.kill("SIGTERM");
snapshotSqlite(join(paraaf.dataDir, "paraaf.db"), join(folder, "paraaf.db"));
copyFileSync(join(paraaf.dataDir, "keys.json"), join(folder, "test-keys.json"));
writeFileSync(join(folder, "expected.json"), `${JSON.stringify({ agentKey: bot.key, id })}\n`);
await paraaf.stop();
