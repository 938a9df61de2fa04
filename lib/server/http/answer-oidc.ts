import type { IncomingMessage, ServerResponse } from "node:http";
import { z } from "zod";
import { passwordChangeSchema, signInRefusalSchema, type SignInRefusal } from "@/lib/contract/access";
import { ParaafError } from "@/lib/contract/errors";
import { authenticateSession, requireSameOrigin } from "../auth/authenticate";
import type { AuthHandler } from "../auth/create-oidc";
import { ProviderFault } from "../auth/oidc-provider";
import { describeError, log } from "../log";
import { OIDC_PROVIDER } from "../people/admit-person";
import { requirePassword } from "../people/passwords";
import { authRequest, readAuthBody, sendAuthReply } from "./auth-exchange";
import { clientAddress } from "./client-address";
import type { HttpServices } from "./services";
import { sendJson } from "./send";

const startSchema = z.strictObject({ returnTo: z.string().max(1000).default("/") });
const connectSchema = passwordChangeSchema.pick({ currentPassword: true });
const ACCOUNT_PAGE = "/settings/account";

/** The codes of better-auth and of the provider that a person can act on. */
const REFUSALS = new Map<string, SignInRefusal>([
  ["access_denied", "declined"],
  ["state_not_found", "expired"],
  ["state_mismatch", "expired"],
  ["state_invalid", "expired"],
]);

function handlerOf({ auth }: HttpServices): AuthHandler {
  if (auth.handleOidc) return auth.handleOidc;
  throw new ParaafError("not_found", "No OIDC provider is set up. PARAAF_OIDC_ISSUER names one.");
}

function logFailure(reason: unknown): void {
  const detail = reason instanceof ProviderFault ? reason.message : reason;
  log.warn({ reason: typeof detail === "string" ? detail : describeError(detail) }, "An OIDC sign-in failed");
}

/** Replies with the provider's address, and does not redirect: the pages' policy lets no form leave this origin. */
async function leaveForProvider(
  services: HttpServices,
  request: IncomingMessage,
  response: ServerResponse,
  { returnTo, connecting }: { returnTo: string; connecting?: string },
): Promise<void> {
  const { url } = services.app.config;
  const handle = handlerOf(services);
  const target = URL.parse(returnTo, url);
  const callbackURL = target?.origin === url ? target.href : `${url}/`;
  const body = { provider: OIDC_PROVIDER, callbackURL, additionalData: { connecting } };
  const reply = await handle(authRequest(services.app, request, "/sign-in/social", body)).catch(logFailure);
  if (reply?.ok) return sendAuthReply(response, reply);
  if (reply) logFailure(await reply.text());
  throw new ParaafError("unavailable", "The OIDC provider cannot be used at the moment. The server's log says why.", {
    retryAfterSeconds: 5,
  });
}

export async function startOidc(
  services: HttpServices,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  await leaveForProvider(services, request, response, await readAuthBody(request, startSchema));
}

/** For a provider that vouches for no address: the password shows whose account this is. */
export async function connectOidc(
  services: HttpServices,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { app, auth, limits } = services;
  const { caller, session } = await authenticateSession(app, auth, request.headers.cookie);
  requireSameOrigin(app, request.headers);
  const { currentPassword } = await readAuthBody(request, connectSchema);
  await limits.passwordChangesByPerson.take(caller.id);
  await requirePassword(app, caller, currentPassword);
  await leaveForProvider(services, request, response, { returnTo: ACCOUNT_PAGE, connecting: session.id });
}

/** better-auth gives its own refusals by a redirect to its error page, and Paraaf's as JSON. */
async function faultOf(reply: Response): Promise<string | null> {
  const location = reply.headers.get("location");
  if (location === null) return ((await reply.json()) as { code: string }).code;
  const { pathname, searchParams } = new URL(location);
  return pathname === "/api/auth/error" ? (searchParams.get("error") ?? "").slice(0, 100) : null;
}

async function exchangeCode(
  services: HttpServices,
  handle: AuthHandler,
  request: IncomingMessage,
): Promise<Response | SignInRefusal> {
  const address = clientAddress(request, services.app.config.proxies);
  await services.limits.signInsByAddress.take(address);
  const { search } = new URL(request.url ?? "", services.app.config.url);
  const reply = await handle(authRequest(services.app, request, `/callback/${OIDC_PROVIDER}${search}`));
  const fault = await faultOf(reply);
  if (fault === null) return services.limits.signInsByAddress.giveBack(address).then(() => reply);
  logFailure(fault);
  return REFUSALS.get(fault) ?? signInRefusalSchema.catch("failed").parse(fault);
}

/** A person's browser is here, so whatever happens it is sent on to a page. */
export async function finishOidc(
  services: HttpServices,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const ending = await exchangeCode(services, handlerOf(services), request).catch((error: unknown) => {
    logFailure(error);
    return error instanceof ParaafError && error.code === "rate_limited" ? "too_many" : "failed";
  });
  if (typeof ending === "string") {
    const isSignedIn = await services.auth.sessionOf(request.headers.cookie ?? "").catch(() => null);
    return sendJson(response, 302, {}, { location: `${isSignedIn ? ACCOUNT_PAGE : "/sign-in"}?error=${ending}` });
  }
  const { headers } = ending;
  sendJson(response, 302, {}, { location: headers.get("location") ?? "/", "set-cookie": headers.getSetCookie() });
}
