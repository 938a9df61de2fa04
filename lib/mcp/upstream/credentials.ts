import { refreshAuthorization, type AuthProvider } from "@modelcontextprotocol/client";
import { readLogin, saveLogin } from "./login-file";

/** It names the origin alone: a model may read this, and a path or query may hold a key. */
export function unauthorized(url: URL, reason: string): Error {
  return new Error(
    `${url.origin} answered 401: ${reason}. Run \`paraaf mcp-login\` with its URL, or give a valid token in PARAAF_UPSTREAM_TOKEN.`,
  );
}

/** For a token that is already in the headers, and that nothing here can renew. */
export function givenToken(url: URL): AuthProvider {
  return {
    token: async () => undefined,
    onUnauthorized: () =>
      Promise.reject(unauthorized(url, "it refuses the token that was given, which overrides a login")),
  };
}

async function renew(url: URL, refused: string | undefined): Promise<void> {
  const login = await readLogin(url);
  if (!login) throw unauthorized(url, "it needs a login");
  const { tokens, client, discovery, resource } = login;
  // Another gateway has renewed it, or the user has logged in again.
  if (tokens.access_token !== refused) return;
  if (!tokens.refresh_token) throw unauthorized(url, "the login has expired");
  const renewed = await refreshAuthorization(discovery.authorizationServerUrl, {
    metadata: discovery.authorizationServerMetadata,
    clientInformation: client,
    refreshToken: tokens.refresh_token,
    resource,
  }).catch(() => null);
  // The server's own words are left out, as they may quote a token.
  if (!renewed) throw unauthorized(url, "the login has expired, and could not be renewed");
  await saveLogin(url, { ...login, tokens: renewed });
}

/** Reads the file for each request, so that a new login needs no restart. */
export function storedLogin(url: URL): AuthProvider {
  let sent: string | undefined;
  // One at a time, since a refresh token may be good for one use.
  let renewing: Promise<void> | undefined;
  return {
    token: async () => (sent = (await readLogin(url))?.tokens.access_token),
    onUnauthorized: () => (renewing ??= renew(url, sent).finally(() => (renewing = undefined))),
  };
}
