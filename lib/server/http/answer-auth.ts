import type { IncomingMessage, ServerResponse } from "node:http";
import { z } from "zod";
import { emailSchema } from "@/lib/contract/access";
import { ParaafError } from "@/lib/contract/errors";
import { readJson } from "@/lib/formats/json/read-json";
import { requireSameOrigin } from "../auth/authenticate";
import { validate } from "../validate";
import { ANONYMOUS_BODY_BYTES } from "./answer-route";
import { clientAddress } from "./client-address";
import type { Gate } from "./gate";
import { readBody } from "./read-body";
import { sendJson } from "./send";

const signInSchema = z.object({ email: emailSchema, password: z.string(), rememberMe: z.boolean().optional() });

function callAuth({ app, auth }: Gate, request: IncomingMessage, path: string, body: object): Promise<Response> {
  const headers = { "content-type": "application/json", origin: app.config.url, cookie: request.headers.cookie ?? "" };
  return auth.handle(new Request(`${app.config.url}${path}`, { method: "POST", headers, body: JSON.stringify(body) }));
}

/** An attempt is counted before it is tried, so that many at once gain nothing; one that succeeds is given back. */
async function signIn(gate: Gate, request: IncomingMessage, path: string): Promise<Response> {
  const body = validate(signInSchema, readJson(await readBody(request, ANONYMOUS_BODY_BYTES)), "body");
  const address = clientAddress(request, gate.app.config.proxies);
  const counted = [
    [gate.limits.signInsByAddress, address],
    [gate.limits.signInsByAccountAndAddress, `${address} ${body.email}`],
  ] as const;
  for (const [limit, key] of counted) await limit.take(key);
  const reply = await callAuth(gate, request, path, body);
  if (reply.ok) for (const [limit, key] of counted) await limit.giveBack(key);
  return reply;
}

/** Only these of better-auth's routes are open: its others would change a person with no ledger entry. */
const OPEN_ROUTES: Record<string, typeof signIn> = {
  "POST /api/auth/sign-in/email": signIn,
  "POST /api/auth/sign-out": (gate, request, path) => callAuth(gate, request, path, {}),
};

function refusalOf(status: number): Error {
  if (status === 403) return new ParaafError("forbidden", "This account is disabled. Ask an admin.");
  if (status < 500) return new ParaafError("unauthenticated", "The email or the password is wrong.");
  return new ParaafError("unavailable", "Signing in or out is not possible at the moment. Try again shortly.", {
    retryAfterSeconds: 1,
  });
}

export async function answerAuth(
  gate: Gate,
  path: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const answer = OPEN_ROUTES[`${request.method} ${path}`];
  if (!answer) throw new ParaafError("not_found", `There is no route ${request.method} ${path}.`);
  // A program that signs in need not send an origin; a browser always does.
  if (request.headers.origin !== undefined) requireSameOrigin(gate.app, request.headers);
  const reply = await answer(gate, request, path);
  if (!reply.ok) throw refusalOf(reply.status);
  sendJson(response, reply.status, await reply.json(), { "set-cookie": reply.headers.getSetCookie() });
}
