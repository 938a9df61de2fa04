import { afterAll, beforeAll, expect, test } from "vitest";
import { routes } from "@/.generated/routes";
import { bodyOf, type ApiCaller } from "../support/caller";
import { startParaaf, type Paraaf } from "../support/paraaf";
import { refund, REFUND_RULES, setUpRefunds } from "../support/refunds";

/** Each is a POST only because its question needs a body. */
const STORE_NOTHING = ["POST /rules/check"];

let paraaf: Paraaf<"agent" | "key", "person">;
let id: string;
beforeAll(async () => {
  paraaf = await startParaaf({ keys: { agent: "agent", key: "auditor" }, people: { person: ["auditor", "finance"] } });
  await setUpRefunds(paraaf.admin);
  id = bodyOf(await paraaf.agent.post("/executions", refund("A-1", 900)), 201).id;
});
afterAll(() => paraaf.stop());

const everyRoute = Object.entries(routes).flatMap(([pattern, methods]) =>
  Object.keys(methods).map((method) => ({ method, path: pattern.replace("/api/v1", "") })),
);

function call(caller: ApiCaller, method: string, path: string) {
  const address = path.replaceAll(/\{\w+\}/g, id);
  if (method === "GET") return caller.get(address);
  // The setup route asks for no caller, so it gets a body that would do, but for its token.
  const setup = { token: "guess", email: "person@example.com", password: "a-long-enough-password" };
  return caller[method.toLowerCase()](address, path === "/setup" ? setup : REFUND_RULES);
}

test.each(["person", "key"])("an auditor's %s changes nothing, by any route", async (kind) => {
  const head = await paraaf.sql('SELECT * FROM "LedgerHead"');
  const admitted = [];
  for (const { method, path } of everyRoute) {
    const { status } = await call(paraaf[kind], method, path);
    const isRefused = status === (path.startsWith("/user-form") ? 401 : 403) || (path === "/setup" && status === 409);
    if (method !== "GET" && !isRefused) admitted.push(`${method} ${path}`);
    expect(status, `${method} ${path}`).toBeLessThan(500);
  }
  expect(everyRoute.filter(({ method }) => method !== "GET").length).toBeGreaterThan(15);
  expect(admitted.sort()).toEqual(STORE_NOTHING);
  expect(await paraaf.sql('SELECT * FROM "LedgerHead"')).toEqual(head);
});
