import assert from "node:assert/strict";
import { bodyOf, createCaller, PASSWORD, signIn } from "../support/caller";
import { freePort, serveParaaf } from "../support/process";
import { payment, review, shopTools } from "../support/shop";

async function textAt(url: string) {
  const response = await fetch(url);
  assert.equal(response.status, 200, `${url} answered ${response.status}`);
  return response.text();
}

async function checkPages(origin: string, paths: string[]) {
  const assets = new Set(["/icon.svg"]);
  for (const path of paths) {
    const named = (await textAt(`${origin}${path}`)).match(/\/_next\/static\/[^"\\]+/g);
    assert.ok(named, `${path} loads no script`);
    for (const asset of named) assets.add(asset);
  }
  for (const asset of assets) await textAt(`${origin}${asset}`);
}

/** From the first admin's link to a claimed call, and the console's pages with all that they load. */
export async function smokeCheck(bin: string, dataDir: string) {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const server = await serveParaaf({ PORT: `${port}`, PARAAF_DATA_DIR: dataDir }, bin);
  try {
    const first = { token: /#(\S+)/.exec(server.output.stdout)?.[1], email: "admin@example.com", password: PASSWORD };
    bodyOf(await createCaller(origin, {}).post("/setup", first), 201);
    const admin = await signIn(origin, first.email);
    bodyOf(await admin.put("/providers/shop/tools", { tools: shopTools }));
    const { key } = bodyOf(await admin.post("/keys", { name: "bot", role: "agent" }), 201);
    const bot = createCaller(origin, { authorization: `Bearer ${key}` });

    const execution = bodyOf(await bot.post("/executions", payment({ tool: "pay_with_check" })), 201);
    bodyOf(await bot.post(`/executions/${execution.id}/claim`), 409, "not_cleared");
    bodyOf(await review(admin, execution, { approve: ["/amount"] }));
    bodyOf(await bot.post(`/executions/${execution.id}/claim`));
    await checkPages(origin, ["/", "/setup", `/executions/${execution.id}`, "/ledger", "/settings/account"]);
  } finally {
    server.child.kill();
    await server.closed;
  }
}
