import type { IncomingMessage, ServerResponse } from "node:http";
import type { Caller, LinkHolder } from "@/lib/contract/access";
import { ParaafError } from "@/lib/contract/errors";
import { nameSchema } from "@/lib/contract/text";
import { authenticate, requireSameOrigin } from "../auth/authenticate";
import { authenticateLink } from "../auth/authenticate-link";
import { screen } from "../secrets/screen";
import { validate } from "../validate";
import type { HttpServices } from "./services";
import { METHODS, Reply, TextReply, type Route } from "./route";
import type { Match } from "./router";
import { sendJson, sendText } from "./send";
import { requireVisible, subjectOf } from "./subject";
import { withBody } from "./with-body";

/** How long it is taken on trust that a caller is still admitted. */
const ADMISSION_MILLISECONDS = 1000;

function routeFor({ methods, pattern }: Match, request: IncomingMessage, response: ServerResponse): Route {
  const method = METHODS.find((each) => each === (request.method === "HEAD" ? "GET" : request.method));
  const route = method && methods[method];
  if (route) return route;
  const allowed = METHODS.filter((each) => methods[each]).join(", ");
  response.setHeader("allow", allowed);
  throw new ParaafError("method_not_allowed", `${pattern} takes ${allowed}.`);
}

function isRead({ method }: IncomingMessage): boolean {
  return method === "GET" || method === "HEAD";
}

/** `isNew` is false when a request is admitted again, which counts for no rate limit. */
async function admit(
  { app, auth, limits }: HttpServices,
  { permission }: Route,
  request: IncomingMessage,
  { isNew }: { isNew: boolean },
): Promise<Caller | LinkHolder | null> {
  if (permission.byLink) {
    const holder = await authenticateLink(app, request.headers.authorization);
    if (isNew) await limits.requestsByLink.take(holder.execution);
    return holder;
  }
  if (permission.admits === null) return null;
  const caller = await authenticate(app, auth, request.headers);
  if (caller.type === "key" && isNew) await limits.requestsByKey.take(caller.id);
  if (caller.type === "person" && !isRead(request)) requireSameOrigin(app, request.headers);
  if (!permission.admits(caller)) throw new ParaafError("forbidden", `This takes ${permission.who}.`);
  return caller;
}

function readQuery({ query }: Route, search: string): unknown {
  if (!query) return undefined;
  return validate(
    query,
    Object.fromEntries([...new URLSearchParams(search)].filter(([, value]) => value !== "")),
    "query",
  );
}

function readIdempotencyKey({ idempotent }: Route, request: IncomingMessage): string | null {
  const key = request.headers["idempotency-key"];
  return idempotent && key !== undefined ? validate(nameSchema, key, "Idempotency-Key header") : null;
}

function signalOf(response: ServerResponse): AbortSignal {
  const controller = new AbortController();
  const abort = (): void => controller.abort(new ParaafError("unavailable", "The client has gone."));
  if (response.closed) abort();
  else response.once("close", () => response.writableEnded || abort());
  return controller.signal;
}

/** The one route wrapper: who is calling, whether they may, what they sent, the use case, what they may see. */
export async function answerRoute(
  services: HttpServices,
  match: Match,
  search: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const route = routeFor(match, request, response);
  const admitted = await admit(services, route, request, { isNew: true });
  const admittedAt = performance.now();
  // A key can be revoked, or a person disabled, while a body trickles in or a poll is parked.
  const currentCaller = async (): Promise<Caller | LinkHolder | null> =>
    performance.now() - admittedAt < ADMISSION_MILLISECONDS
      ? admitted
      : admit(services, route, request, { isNew: false });

  const { app } = services;
  const subject = subjectOf(match, admitted);
  const entitledCaller = async (): Promise<Caller | LinkHolder | null> => {
    const caller = await currentCaller();
    await requireVisible(app, caller, subject);
    return caller;
  };

  const query = readQuery(route, search);
  const result = await withBody(services, route, admitted, request, async (body) =>
    route.handle({
      app,
      caller: await entitledCaller(),
      param: (name) => match.params.get(name) ?? "",
      query,
      body,
      idempotencyKey: readIdempotencyKey(route, request),
      signal: () => signalOf(response),
    }),
  );
  const viewer = isRead(request) ? await entitledCaller() : admitted;
  if (result instanceof TextReply) return sendText(response, result);
  const { status, body } = result instanceof Reply ? result : new Reply(route.statuses?.[0] ?? 200, result);
  sendJson(response, status, viewer && !route.showsSecrets ? await screen(app, viewer, body, subject) : body);
}
