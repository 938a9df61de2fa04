import { betterAuth } from "better-auth/minimal";
import { APIError, getOAuthState } from "better-auth/api";
import { genericOAuth, type GenericOAuthConfig } from "better-auth/plugins/generic-oauth";
import type { App } from "../app";
import { admitPerson, OIDC_PROVIDER } from "../people/admit-person";
import { authOptions } from "./auth-options";
import { discoverProvider, discoveryUrl, fetchIdentity, type Provider } from "./oidc-provider";
import type { OidcSettings } from "./oidc-settings";

/** Claims are read only at sign-in, so this bounds how long a role outlasts its removal at the provider. */
const SESSION_SECONDS = 12 * 3600;

export type AuthHandler = (request: Request) => Promise<Response>;

function providerConfig(app: App, settings: OidcSettings, provider: Provider): GenericOAuthConfig {
  const { clientId, clientSecret, scopes } = settings;
  const takesBasic = provider.token_endpoint_auth_methods_supported.includes("client_secret_basic");
  return {
    providerId: OIDC_PROVIDER,
    discoveryUrl: discoveryUrl(settings),
    clientId,
    ...(clientSecret !== null && { clientSecret, authentication: takesBasic ? "basic" : "post" }),
    scopes,
    pkce: true,
    requireIdTokenVerification: true,
    // Paraaf makes and links the person itself, with a ledger entry. better-auth only finds them and opens the session.
    disableSignUp: true,
    accountSubject: ({ profile }) => String(profile.id),
    async getUserInfo(tokens) {
      const identity = await fetchIdentity(settings, provider, tokens);
      // Only Paraaf writes this, and the state's cookie is encrypted.
      const connecting = (await getOAuthState())?.connecting as string | undefined;
      const admission = await admitPerson(app, settings.issuer, identity, connecting);
      if (typeof admission === "string") throw new APIError("FORBIDDEN", { code: admission });
      const { email, name, unverified } = admission;
      return { id: identity.accountId, email, name, emailVerified: !unverified };
    },
  };
}

async function connect(app: App, settings: OidcSettings): Promise<AuthHandler> {
  const config = providerConfig(app, settings, await discoverProvider(settings));
  return betterAuth({
    ...authOptions(app, SESSION_SECONDS),
    plugins: [genericOAuth({ config: [config] })],
    // The state is in an encrypted cookie: any instance can finish a sign-in, and a stranger's start writes nothing.
    // The provider's tokens are not kept.
    account: { storeStateStrategy: "cookie", updateAccountOnSignIn: false, accountLinking: { enabled: false } },
    onAPIError: { throw: true },
  }).handler;
}

/** Apart from the better-auth that reads sessions, and made on first use: a provider that is down must stop nothing else. */
export function createOidc(app: App, settings: OidcSettings): AuthHandler {
  let connecting: Promise<AuthHandler> | null = null;
  return async (request) => {
    connecting ??= connect(app, settings).catch((error: unknown) => {
      connecting = null;
      throw error;
    });
    return (await connecting)(request);
  };
}
