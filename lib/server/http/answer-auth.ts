import type { IncomingMessage, ServerResponse } from "node:http";
import { z } from "zod";
import { emailSchema, passwordChangeSchema } from "@/lib/contract/access";
import { ParaafError } from "@/lib/contract/errors";
import { authenticateSession, requireSameOrigin } from "../auth/authenticate";
import { changePassword } from "../people/passwords";
import { connectOidc, finishOidc, startOidc } from "./answer-oidc";
import { authRequest, readAuthBody, sendAuthReply } from "./auth-exchange";
import { clientAddress } from "./client-address";
import type { HttpServices } from "./services";
import { sendJson } from "./send";

const signInSchema = z.object({ email: emailSchema, password: z.string(), rememberMe: z.boolean().optional() });

type Answer = (services: HttpServices, request: IncomingMessage, response: ServerResponse) => Promise<void>;

function refusalOf(status: number): Error {
  if (status === 403) return new ParaafError("forbidden", "This account is disabled. Ask an admin.");
  if (status < 500) return new ParaafError("unauthenticated", "The email or the password is wrong.");
  return new ParaafError("unavailable", "Signing in or out is not possible at the moment. Try again shortly.", {
    retryAfterSeconds: 1,
  });
}

async function callAuth(
  { app, auth }: HttpServices,
  request: IncomingMessage,
  path: string,
  body: object,
): Promise<Response> {
  const reply = await auth.handle(authRequest(app, request, path, body));
  if (!reply.ok) throw refusalOf(reply.status);
  return reply;
}

/** An attempt is counted before it is tried, so that many at once gain nothing; one that succeeds is given back. */
const signIn: Answer = async (services, request, response) => {
  const body = await readAuthBody(request, signInSchema);
  const address = clientAddress(request, services.app.config.proxies);
  const counted = [
    [services.limits.signInsByAddress, address],
    [services.limits.signInsByAccountAndAddress, `${address} ${body.email}`],
  ] as const;
  for (const [limit, key] of counted) await limit.take(key);
  const reply = await callAuth(services, request, "/sign-in/email", body);
  for (const [limit, key] of counted) await limit.giveBack(key);
  await sendAuthReply(response, reply);
};

const signOut: Answer = async (services, request, response) =>
  sendAuthReply(response, await callAuth(services, request, "/sign-out", {}));

const changeOwnPassword: Answer = async ({ app, auth, limits }, request, response) => {
  const { caller, session } = await authenticateSession(app, auth, request.headers.cookie);
  requireSameOrigin(app, request.headers);
  const change = await readAuthBody(request, passwordChangeSchema);
  await limits.passwordChangesByPerson.take(caller.id);
  await changePassword(app, caller, session.id, change);
  sendJson(response, 200, {});
};

/** No other route of better-auth is open: they would change a person with no ledger entry. */
const OPEN_ROUTES: Record<string, Answer> = {
  "POST /api/auth/sign-in/email": signIn,
  "POST /api/auth/sign-in/oidc": startOidc,
  "POST /api/auth/connect/oidc": connectOidc,
  "GET /api/auth/callback/oidc": finishOidc,
  "POST /api/auth/sign-out": signOut,
  "POST /api/auth/change-password": changeOwnPassword,
};

export async function answerAuth(
  services: HttpServices,
  path: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const answer = OPEN_ROUTES[`${request.method} ${path}`];
  if (!answer) throw new ParaafError("not_found", `There is no route ${request.method} ${path}.`);
  // A program that signs in need not send an origin; a browser always does. The provider's redirect has its state instead.
  if (request.method === "POST" && request.headers.origin !== undefined)
    requireSameOrigin(services.app, request.headers);
  await answer(services, request, response);
}
