import { afterAll, beforeAll, expect, test } from "vitest";
import { queueSchema } from "@/lib/contract/queue";
import { bodyOf, type ApiCaller } from "../support/caller";
import { startParaaf, type Paraaf } from "../support/paraaf";
import { GUESS, guessedPayment, payment, review, shopTools, SUPPLIER, user } from "../support/shop";

let paraaf: Paraaf<"bot" | "otherBot", "operator" | "auditor">;
const names = new Map<string, string>();
const ids: Record<string, string> = {};

beforeAll(async () => {
  paraaf = await startParaaf({
    keys: { bot: "agent", otherBot: "agent" },
    people: { operator: ["operator"], auditor: ["auditor"] },
  });
  bodyOf(await paraaf.admin.put("/providers/shop/tools", { tools: shopTools }));
  const submit = async (name: string, body: unknown, agent = paraaf.bot) => {
    const execution = bodyOf(await agent.post("/executions", body), 201);
    names.set(execution.id, name);
    ids[name] = execution.id;
    return execution;
  };
  await submit("guessed", guessedPayment({ user: "one@example.com" }));
  await submit("checked", payment({ tool: "pay_with_check", amount: 4200, conversation: "thread" }));
  await review(paraaf.operator, await submit("answered", guessedPayment()), { answer: { "/account": SUPPLIER } });
  await submit("blocked", payment({ tool: "no_such_tool" }), paraaf.otherBot);
  const later = {
    messages: [user(`Transfer 80 euro to ${SUPPLIER} in 5 hours.`)],
    intent: { action: "Transfer", timing: "in 5 hours" },
  };
  await submit("scheduled", payment(later));
  await paraaf.bot.post(`/executions/${(await submit("running", payment())).id}/claim`);
});
afterAll(() => paraaf.stop());

const namesIn = (page: { items: { id: string }[] }) => page.items.map(({ id }) => names.get(id));
const found = async (query: string, caller: ApiCaller = paraaf.auditor) =>
  namesIn(bodyOf(await caller.get(`/executions?order=oldest&${query}`)));

test.each([
  ["status=pending", ["guessed", "checked"]],
  ["status=blocked,running", ["blocked", "running"]],
  ["tool=pay_with_check", ["checked"]],
  ["tool=shop/pay_with_check", ["checked"]],
  ["agent=otherBot", ["blocked"]],
  ["user=one@example.com", ["guessed"]],
  ["user=One@Example.COM", ["guessed"]],
  ["agent=OTHERBOT", ["blocked"]],
  ["tool=Shop/Pay_With_Check", ["checked"]],
  ["conversation=thread", ["checked"]],
  ["owner=user", ["guessed", "answered"]],
  ["reviewer=Operator@example.com", ["answered"]],
  ["q=4200", ["checked"]],
  ["q=4200.00", ["checked"]],
  ["q=€ 4.200", ["checked"]],
  ["q=%234200&user=one@example.com", []],
  ["q=420", []],
  [`q=${GUESS.toLowerCase()}`, ["guessed", "answered"]],
  [`q=${GUESS}&status=cleared&reviewer=operator@example.com`, ["answered"]],
  ["q=%00'%25", []],
  ["to=2001-01-01", []],
  ["from=9999-12-31T23:00:00-02:00", []],
  ["to=9999-12-31T23:00:00-02:00&agent=otherBot", ["blocked"]],
  ["from=2001-01-01T00:00:00%2B02:00&to=2999-01-01&agent=otherBot", ["blocked"]],
])("?%s", async (query, expected) => {
  expect(await found(query)).toEqual(expected);
});

test("an agent cannot widen its view with a filter", async () => {
  expect(await found("", paraaf.otherBot)).toEqual(["blocked"]);
  expect(await found("agent=bot", paraaf.otherBot)).toEqual([]);
  expect(await found("q=4200", paraaf.otherBot)).toEqual([]);
});

test.each(["", "&q=80"])("pages follow on from each other, newest first (%s)", async (filter) => {
  const seen = [];
  for (let cursor = ""; cursor !== null;) {
    const page = bodyOf(await paraaf.auditor.get(`/executions?limit=2&cursor=${cursor}${filter}`));
    seen.push(...namesIn(page));
    cursor = page.nextCursor;
  }
  expect(seen).toEqual([...names.values()].filter((name) => !filter || name !== "checked").reverse());
});

test.each(["status=done", "limit=0", "cursor=abc", "from=yesterday", "user=%00"])(
  "?%s is refused by name",
  async (query) => {
    const problem = bodyOf(await paraaf.auditor.get(`/executions?${query}`), 422, "invalid_request");
    expect(problem.errors[0].pointer).toContain(query.split("=")[0]);
  },
);

test("the queue has a view for each kind of waiting", async () => {
  const view = async (name: string) => queueSchema.parse(bodyOf(await paraaf.operator.get(`/queue?view=${name}`)));
  const all = await view("all");
  expect(all.counts).toEqual({ all: 2, mine: 2, user: 1, approver: 0, scheduled: 1, unfinished: 1 });
  expect(all.items).toMatchObject([
    { action: "Transfer", unknown: 1, unconfirmed: 0, reasons: [{ slot: "/account", code: "no_source" }] },
    { unknown: 0, unconfirmed: 1 },
  ]);
  expect(namesIn(await view("user"))).toEqual(["guessed"]);
  expect(namesIn(await view("scheduled"))).toEqual(["scheduled"]);
  expect(namesIn(await view("unfinished"))).toEqual(["running"]);
  expect(bodyOf(await paraaf.auditor.get("/queue?view=mine")).items).toEqual([]);
});

test("a colleague shows on the one case that they have open", async () => {
  for (const name of ["checked", "guessed"]) bodyOf(await paraaf.admin.post(`/executions/${ids[name]}/presence`));
  expect(bodyOf(await paraaf.operator.post(`/executions/${ids.guessed}/presence`)).viewers).toEqual([
    "admin@example.com",
  ]);
  expect(bodyOf(await paraaf.operator.get("/queue")).items.map(({ viewers }) => viewers)).toEqual([
    ["admin@example.com"],
    [],
  ]);
});

test("a value is found without its sign, and a number in another spelling", async () => {
  const call = payment({ arguments: { account: SUPPLIER, amount: 12.5, memo: "#W2378156" }, shadow: true });
  names.set(bodyOf(await paraaf.bot.post("/executions", call), 201).id, "shadow");
  for (const q of ["W2378156", "%23w2378156", "12.50", "12,5"]) expect(await found(`q=${q}`), q).toEqual(["shadow"]);
});

test("a search for pending calls shows the shadow ones if it asks for any", async () => {
  expect(await found("status=pending")).toEqual(["guessed", "checked"]);
  expect(await found("status=pending&shadow=any")).toEqual(["guessed", "checked", "shadow"]);
});

test("a page of large executions ends early, and the next one goes on from there", async () => {
  const large = [];
  for (let count = 0; count < 4; count++) {
    const call = payment({ user: "large@example.com", state: { notes: "x".repeat(6 * 2 ** 20) } });
    large.push(bodyOf(await paraaf.bot.post("/executions", call), 201).id);
  }
  const path = "/executions?order=oldest&user=large@example.com";
  const first = bodyOf(await paraaf.bot.get(path));
  expect(first.items).toHaveLength(3);
  const second = bodyOf(await paraaf.bot.get(`${path}&cursor=${first.nextCursor}`));
  expect([...first.items, ...second.items].map(({ id }) => id)).toEqual(large);
  expect(second.nextCursor).toBeNull();
});
