import { afterAll, beforeAll, expect, test } from "vitest";
import { callsIn } from "@/lib/contract/report";
import { bodyOf } from "../support/caller";
import { restartAt } from "../support/clock";
import { startParaaf, type Paraaf } from "../support/paraaf";
import { payment, shopTools } from "../support/shop";

let paraaf: Paraaf<"agent" | "auditor">;
const read = async (path: string) => bodyOf(await paraaf.auditor.get(path));

beforeAll(async () => {
  paraaf = await startParaaf({ keys: { agent: "agent", auditor: "auditor" } });
  bodyOf(await paraaf.admin.put("/providers/shop/tools", { tools: shopTools }));
  // The first lot is more than verification takes at a time.
  const lots = { "2025-01-14T22:55Z": 210, "2025-01-14T23:05Z": 3, "2025-01-15T18:20Z": 1 };
  for (const [at, count] of Object.entries(lots)) {
    await restartAt(paraaf, at);
    const submit = async () => bodyOf(await paraaf.agent.post("/executions", payment()), 201);
    await Promise.all(Array.from({ length: count }, submit));
  }
}, 120_000);
afterAll(() => paraaf.stop());

test.each([
  ["", 1],
  ["Europe/Amsterdam", 4],
  // There, 18:20 UTC is five past midnight.
  ["Asia/Kathmandu", 213],
])("in the zone '%s', a report, a search and an export of one day hold the same %i calls", async (zone, count) => {
  const day = `from=2025-01-15&to=2025-01-15&timeZone=${zone}`;
  const report = await read(`/reports?${day}`);
  expect(report).toMatchObject({ timeZone: zone || "UTC", days: [{ day: "2025-01-15", courses: { cleared: count } }] });
  expect([callsIn(report.courses), report.days.length]).toEqual([count, 1]);
  expect((await read(`/executions?${day}&limit=200`)).items).toHaveLength(Math.min(count, 200));
  expect((await read(`/executions/export?${day}&format=jsonl`)).trimEnd().split("\n")).toHaveLength(count);
});

test("the days of a report are those of its zone, and an export gives the time there", async () => {
  const { days } = await read("/reports?timeZone=Europe/Amsterdam");
  expect(days.map(({ day, courses }) => [day, courses.cleared])).toEqual([
    ["2025-01-14", 210],
    ["2025-01-15", 4],
  ]);
  expect(await read("/executions/export?from=2025-01-15&timeZone=Europe/Amsterdam")).toMatch(
    /"2025-01-15 00:05:\d\d Europe\/Amsterdam"/,
  );
});

test.each(["/reports", "/executions", "/executions/export"])("%s names a zone that does not exist", async (path) => {
  expect(bodyOf(await paraaf.auditor.get(`${path}?timeZone=Amsterdam`), 422).errors[0].pointer).toBe("/timeZone");
});

test("the counters of every day are verified and rebuilt", async () => {
  const before = await read("/reports");
  expect(await paraaf.cli(["audit", "verify"])).toMatchObject({ status: 0 });
  await paraaf.sql(`DELETE FROM "Counter" WHERE "count" = 1`);
  expect((await paraaf.cli(["audit", "verify"])).stderr).toContain("from 2025-01-15T18:15:00.000Z, is 1 too low");
  await paraaf.sql(`DELETE FROM "Counter"`);
  expect((await paraaf.cli(["audit", "rebuild"])).stdout).toBe("Set 0 search tags and 6 counters right.\n");
  expect(await read("/reports")).toEqual(before);
});
