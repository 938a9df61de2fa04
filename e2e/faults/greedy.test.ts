import { once } from "node:events";
import { request, type IncomingMessage } from "node:http";
import { afterAll, beforeAll, expect, test } from "vitest";
import { bodyOf } from "../support/caller";
import { startParaaf, type Paraaf } from "../support/paraaf";
import { payment, shopTools } from "../support/shop";
import { until } from "../support/until";

let paraaf: Paraaf<"greedy" | "modest">;
beforeAll(async () => {
  paraaf = await startParaaf({ keys: { greedy: "agent", modest: "agent" }, env: { PARAAF_WORKERS: "1" } });
  bodyOf(await paraaf.admin.put("/providers/shop/tools", { tools: shopTools }));
});
afterAll(() => paraaf.stop());

function large(amount: number) {
  const call = payment({ amount });
  return { ...call, messages: [{ role: "system", content: `Rule ${amount}. `.repeat(40_000) }, ...call.messages] };
}

test("another agent's calls, small or large, do not wait behind one agent's many large ones", async () => {
  let answered = 0;
  const many = Array.from({ length: 16 }, (_, n) =>
    paraaf.greedy.post("/executions", large(n + 1)).finally(() => answered++),
  );
  await until(async () => /^paraaf_workers_queue 1\d$/m.test(bodyOf(await paraaf.admin.get("/metrics"))));
  const replies = await Promise.all([payment(), large(99)].map((call) => paraaf.modest.post("/executions", call)));
  expect(answered).toBeLessThan(12);
  for (const reply of [...replies, ...(await Promise.all(many))]) expect(bodyOf(reply, 201).status).toBe("cleared");
});

test("of 100 uploads that stall, those past the key's share are refused at once and the rest are dropped", async () => {
  const statuses: string[] = [];
  const uploads = Array.from({ length: 100 }, async () => {
    const headers = { ...paraaf.greedy.credentials, "content-length": 8_000_000 };
    const upload = request(`${paraaf.origin}/api/v1/executions`, { method: "POST", headers });
    upload.on("error", () => undefined).write('{"tool": "');
    const trickle = setInterval(() => upload.write("x"), 500);
    const [reply] = (await once(upload, "response")) as [IncomingMessage];
    statuses.push(`${reply.statusCode} ${reply.headers["retry-after"]}`);
    clearInterval(trickle);
    upload.destroy();
  });
  await until(() => statuses.length > 0);
  bodyOf(await paraaf.modest.post("/executions", large(7)), 201);
  await Promise.all(uploads);
  expect(statuses).toEqual([...Array(88).fill("429 1"), ...Array(12).fill("408 undefined")]);
  bodyOf(await paraaf.greedy.post("/executions", large(8)), 201);
});
