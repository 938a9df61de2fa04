import { afterAll, beforeAll, expect, test } from "vitest";
import { bodyOf, PASSWORD } from "../support/caller";
import { startParaaf, type Paraaf } from "../support/paraaf";
import { payment, review, shopTools } from "../support/shop";

let app: Paraaf<"bot", "lower" | "upper" | "olga">;
beforeAll(async () => {
  // As release 0.1.0 let an admin type them.
  const people = { lower: ["operator", "finance"], upper: ["operator", "Finance"], olga: ["operator", "legal"] };
  app = await startParaaf({ keys: { bot: "agent" }, people });
  bodyOf(await app.admin.put("/providers/shop/tools", { tools: shopTools }));
  const rules = ["finance", "treasury"].map((by) => ({
    id: by,
    tool: by === "finance" ? "*" : "x",
    confirm: "call",
    by,
  }));
  bodyOf(await app.admin.put("/rules", { rules }));
});
afterAll(() => app?.stop());

async function change(name: string, body: object) {
  const { id } = bodyOf(await app.admin.get("/people")).items.find(({ email }) => email === `${name}@example.com`);
  return app.admin.patch(`/people/${id}`, body);
}

test("joining and leaving leave a colleague's changes alone, and a disabled member is marked", async () => {
  bodyOf(await change("olga", { disabled: true, join: ["risk"] }));
  expect(bodyOf(await change("olga", { join: ["sales"], leave: ["legal", "never-in-it"] }))).toMatchObject({
    disabled: true,
    groups: ["risk", "sales"],
  });
  const { items, withoutMembers } = bodyOf(await app.admin.get("/groups"));
  expect(items).toContainEqual({ name: "risk", members: ["olga@example.com"], disabled: ["olga@example.com"] });
  expect(withoutMembers).toEqual(["treasury"]);
});

test.each([[["Risk"]], [["TREASURY"]], [["new", "New"]], [["customer support"]]])(
  "%j makes no new group",
  async (join) => {
    const before = bodyOf(await app.admin.get("/groups"));
    expect(bodyOf(await change("lower", { join }), 422).errors[0].pointer).toMatch(/^\/join/);
    expect(bodyOf(await app.admin.get("/groups"))).toEqual(before);
  },
);

test("two stored groups that differ in case stay two, each with its own rights, and both can be picked", async () => {
  const execution = bodyOf(await app.bot.post("/executions", payment()), 201);
  const approve = { approve: execution.unconfirmed };
  bodyOf(await change("upper", { name: "Upper", join: ["sales"] }));
  bodyOf(await review(app.upper, execution, approve), 403);
  expect(bodyOf(await change("upper", { join: ["finance"] })).groups).toEqual(["Finance", "finance", "sales"]);
  expect(bodyOf(await review(app.upper, execution, approve)).status).toBe("cleared");

  const add = ["users", "add", "--email", "cli@example.com", "--role", "operator", "--group", "Sales"];
  expect(await app.cli(add, PASSWORD)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("Sales and sales are two groups"),
  });
});

test("without a provider, a person needs a password", async () => {
  const { errors } = bodyOf(await app.admin.post("/people", { email: "new@example.com", role: "operator" }), 422);
  expect(errors).toMatchObject([{ pointer: "/password" }]);
});

test("the mail server is not replaced or removed from a page that is out of date", async () => {
  const settings = (port: number) => ({ host: "127.0.0.1", port, security: "none", from: "paraaf@example.com" });
  const first = bodyOf(await app.admin.put("/mail?base=none", settings(2525)));
  bodyOf(await app.admin.put("/mail?base=none", settings(2526)), 409, "stale");
  const second = bodyOf(await app.admin.put(`/mail?base=${first.version}`, settings(2527)));
  bodyOf(await app.admin.put(`/mail?base=${first.version}`, settings(2528)), 409, "stale");
  bodyOf(await app.admin.delete(`/mail?base=${first.version}`), 409, "stale");
  expect(bodyOf(await app.admin.delete(`/mail?base=${second.version}`)).port).toBe(2527);
  bodyOf(await app.admin.put(`/mail?base=${second.version}`, settings(2529)), 409, "stale");
});

test("a channel's limits are not lifted from a page that is out of date", async () => {
  const hook = { url: "http://127.0.0.1:9/", events: ["execution.expired"], teams: ["finance"] };
  const { id, version } = bodyOf(await app.admin.post("/webhooks", hook), 201);
  const changed = bodyOf(await app.admin.patch(`/webhooks/${id}?base=${version}`, { teams: ["risk"] }));
  bodyOf(await app.admin.patch(`/webhooks/${id}?base=${version}`, { teams: [] }), 409, "stale");
  bodyOf(await app.admin.delete(`/webhooks/${id}?base=${version}`), 409, "stale");
  expect(bodyOf(await app.admin.delete(`/webhooks/${id}?base=${changed.version}`)).teams).toEqual(["risk"]);
});

test("an import is refused if the tools have changed since its preview", async () => {
  const [plain, checked] = shopTools;
  const preview = async () => bodyOf(await app.admin.post("/providers/depot/import-preview", [plain]));
  const { base } = await preview();
  bodyOf(await app.admin.put("/providers/depot/tools", [checked]));
  bodyOf(await app.admin.put(`/providers/depot/tools?base=${base}`, [plain]), 409, "stale");
  const again = await preview();
  expect(again.removed).toMatchObject([{ name: checked.name }]);
  bodyOf(await app.admin.put(`/providers/depot/tools?base=${again.base}`, [plain]));
  expect(await app.cli(["audit", "verify"])).toMatchObject({ status: 0 });
});
