// Every route of the API, by what it has to do with calls. A test that walks them fails for one that is not here.
import { expect } from "vitest";
import { bodyOf, type ApiCaller, type ApiReply } from "./caller";

const REVIEW = { judgement: 1, comment: "Seen" };
const RULES = { rules: [{ id: "all", confirm: "call" }] };

/** They change nothing, so they are asked. The value is the body. */
const ASKED: Record<string, unknown> = {
  ...Object.fromEntries(
    `/executions /executions/export /executions/{id} /executions/{id}/explanation /executions/{id}/form
     /executions/{id}/history /executions/{id}/messages /executions/{id}/replay /queue /reports /presets /proposals
     /deliveries /metrics /ledger/checkpoint /ledger/entries /ledger/export /ledger/verification /rules
     /rules/suggestions /rules/versions /providers /providers/{name}/gap-report /providers/{name}/gaps
     /providers/{name}/tools/{tool} /tools /groups /keys /mail /me /me/account /people /webhooks /health /ready /setup
     /openapi.json /user-form`
      .split(/\s+/)
      .map((path) => [`GET ${path}`, undefined]),
  ),
  "POST /executions/{id}/presence": {},
  "POST /executions/{id}/reviews/preview": REVIEW,
  "POST /rules/check": RULES,
  "POST /rules/trial": RULES,
};

/** Staff decide a call with these, so only someone who must be refused is sent to them. */
const DECIDING: Record<string, unknown> = {
  "POST /executions/{id}/outcome": { status: "failed" },
  "POST /executions/{id}/reject": { reason: "No" },
  "POST /executions/{id}/reveals": { judgement: 1, slot: "/amount" },
  "POST /executions/{id}/reviews": REVIEW,
};

/** The tests of teams and of secrets each have a case for these. */
const TESTED_APART = ["POST /presets", "DELETE /presets/{id}"];

/** An agent's own, an end user's, and an admin's changes of settings. */
const NOT_FOR_OPERATORS = `POST /calls, POST /executions, POST /executions/{id}/cancel, POST /executions/{id}/claim,
  POST /executions/{id}/revisions, POST /executions/{id}/user-links, POST /user-form/decline, POST /user-form/reviews,
  POST /deliveries, POST /examples, POST /keys, DELETE /keys/{id}, PUT /mail, PATCH /mail, DELETE /mail, POST /people,
  PATCH /people/{id}, POST /proposals/accept, POST /proposals/decline, POST /providers/{name}/import-preview,
  PUT /providers/{name}/tools, PUT /rules, PATCH /rules, POST /webhooks, PATCH /webhooks/{id}, DELETE /webhooks/{id}`.split(
  /,\s+/,
);

const BEFORE_ANY_CALL = ["POST /setup"];

const QUERIES: Record<string, string[]> = {
  "GET /executions": ["", "?status=pending", "?order=oldest&limit=1", "?q=80"],
  "GET /executions/export": ["?format=csv", "?format=jsonl"],
  "GET /queue": ["all", "mine", "user", "approver", "scheduled", "unfinished"].map((view) => `?view=${view}`),
};

function send(caller: ApiCaller, route: string, id: string, body: unknown, query = "") {
  const [method, pattern] = route.split(" ");
  const path = pattern!.replace("{id}", id).replace("{name}", "shop").replace("{tool}", "pay_supplier") + query;
  return caller[method!.toLowerCase()](path, method === "GET" ? undefined : body) as Promise<ApiReply>;
}

export async function expectEveryRouteKnown(anyone: ApiCaller) {
  const { paths } = bodyOf(await anyone.get("/openapi.json"));
  const routes = Object.keys(paths).flatMap((path) =>
    Object.keys(paths[path]).map((method) => `${method.toUpperCase()} ${path}`),
  );
  const known = [...Object.keys({ ...ASKED, ...DECIDING }), ...TESTED_APART, ...NOT_FOR_OPERATORS, ...BEFORE_ANY_CALL];
  expect(routes.sort(), "Say in every-route.ts what a new route has to do with calls").toEqual(known.sort());
}

async function walk(routes: Record<string, unknown>, caller: ApiCaller, id: string) {
  const replies: (ApiReply & { route: string; text: string })[] = [];
  for (const [route, body] of Object.entries(routes)) {
    for (const query of QUERIES[route] ?? [""]) {
      const reply = await send(caller, route, id, body, query);
      replies.push({ ...reply, route: route + query, text: JSON.stringify(reply.body) });
    }
  }
  return replies;
}

export const askEveryRoute = (caller: ApiCaller, id: string) => walk(ASKED, caller, id);

export const decideByEveryRoute = (caller: ApiCaller, id: string) => walk(DECIDING, caller, id);

export const tryWhatIsNotForOperators = (operator: ApiCaller, id: string) =>
  walk(Object.fromEntries(NOT_FOR_OPERATORS.map((route) => [route, {}])), operator, id);
