import { exec } from "node:child_process";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import type { Execution } from "@/lib/contract/execution";
import { SOURCES } from "@/lib/contract/slot";
import { bodyOf, holderOf } from "../support/caller";
import { startParaaf } from "../support/paraaf";

test("the examples show each source, each label, a guess and a blocked call, and the curl line works as pasted", async () => {
  const paraaf = await startParaaf();
  onTestFinished(() => paraaf.stop());
  const [first, second] = await Promise.all([paraaf.admin.post("/examples"), paraaf.admin.post("/examples")]);
  const { curl, userLink } = bodyOf(first, 201);
  expect(bodyOf(second, 201)).toEqual(first.body);
  const executions: Execution[] = bodyOf(await paraaf.admin.get("/executions?order=oldest")).items;

  expect(
    executions.map(({ status, unknowns, unconfirmed }) => [status, ...unknowns, ...unconfirmed.toSorted()]),
  ).toEqual([
    ["pending", "/to"],
    ["pending", "/speed"],
    ["pending", "/purpose", "condition:required-1", "confirm:confirm-1", "notice:notice-1"],
    ["pending", "/amount"],
    ["pending", "/email"],
    ["blocked", "/customer"],
    ["cleared"],
  ]);
  const values = executions[1]!.slots.filter(({ kind, state }) => kind === "value" && state === "filled");
  expect(values.map(({ source }) => source).sort()).toEqual([...SOURCES].sort());

  expect(bodyOf(await paraaf.admin.get("/queue")).items[2]).toMatchObject({ title: "Send a payment abroad" });

  expect(bodyOf(await holderOf(userLink).get("/user-form")).slots).toMatchObject([{ id: "/to" }]);

  const { stdout } = await promisify(exec)(curl);
  expect(JSON.parse(stdout)).toMatchObject({ status: "pending", agent: "my-agent", unknowns: ["/to"] });
});
