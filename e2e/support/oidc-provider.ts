import { createHash, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import { text } from "node:stream/consumers";
import { exportJWK, generateKeyPair, SignJWT } from "jose";
import { freePort } from "./process";

const CLIENT = { id: "paraaf", secret: "a-secret-for-tests" };

/** Who signs in next, and how the provider misbehaves for them. */
export interface Visitor {
  claims: { sub: string; [claim: string]: unknown };
  userinfo?: object;
  fault?: "declines" | "signs with another key" | "gives no ID token";
}

/** A small OIDC provider on loopback. It insists on the client's secret, on PKCE, and on one use of a code. */
export async function createProvider() {
  const port = await freePort();
  // Another site than Paraaf's 127.0.0.1, as a real provider is.
  const issuer = `http://localhost:${port}`;
  const [keys, otherKeys] = [await generateKeyPair("RS256"), await generateKeyPair("RS256")];
  const grants = new Map<string, Visitor & { asked: URLSearchParams }>();
  const userinfos = new Map<string, object>();
  let visitor: Visitor;

  function authorize(asked: URLSearchParams) {
    const code = randomUUID();
    grants.set(code, { ...visitor, asked });
    const answer: Record<string, string> = visitor.fault === "declines" ? { error: "access_denied" } : { code };
    return `${asked.get("redirect_uri")}?${new URLSearchParams({ ...answer, state: asked.get("state")! })}`;
  }

  async function grantTokens(request: IncomingMessage) {
    const form = new URLSearchParams(await text(request));
    const grant = grants.get(form.get("code")!);
    grants.delete(form.get("code")!);
    const challenge = createHash("sha256")
      .update(`${form.get("code_verifier")}`)
      .digest("base64url");
    if (request.headers.authorization !== `Basic ${btoa(`${CLIENT.id}:${CLIENT.secret}`)}`) return undefined;
    if (!grant || grant.asked.get("code_challenge") !== challenge) return undefined;

    const idToken = await new SignJWT({ iss: issuer, aud: CLIENT.id, nonce: grant.asked.get("nonce"), ...grant.claims })
      .setProtectedHeader({ alg: "RS256" })
      .setIssuedAt()
      .setExpirationTime("5m")
      .sign((grant.fault === "signs with another key" ? otherKeys : keys).privateKey);
    const accessToken = `access-${randomUUID()}`;
    userinfos.set(`Bearer ${accessToken}`, { sub: grant.claims.sub, ...grant.userinfo });
    const identity = grant.fault !== "gives no ID token" && { id_token: idToken };
    return { token_type: "Bearer", access_token: accessToken, ...identity };
  }

  const documents: Record<string, (request: IncomingMessage) => unknown> = {
    "/.well-known/openid-configuration": () => ({
      issuer,
      authorization_endpoint: `${issuer}/authorize`,
      token_endpoint: `${issuer}/token`,
      userinfo_endpoint: `${issuer}/userinfo`,
      jwks_uri: `${issuer}/jwks`,
      id_token_signing_alg_values_supported: ["RS256"],
    }),
    "/jwks": async () => ({ keys: [await exportJWK(keys.publicKey)] }),
    "/token": grantTokens,
    "/userinfo": ({ headers }) => userinfos.get(headers.authorization!),
  };

  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url!, issuer);
    if (pathname === "/authorize") return response.writeHead(302, { location: authorize(searchParams) }).end();
    const body = await documents[pathname]?.(request);
    response.writeHead(body ? 200 : 400, { "content-type": "application/json" });
    return response.end(JSON.stringify(body ?? { error: "invalid_request" }));
  });

  return {
    env: {
      PARAAF_OIDC_ISSUER: issuer,
      PARAAF_OIDC_CLIENT_ID: CLIENT.id,
      PARAAF_OIDC_CLIENT_SECRET: CLIENT.secret,
      PARAAF_OIDC_NAME: "Example ID",
      PARAAF_OIDC_ROLES: '{"admins":"admin","support":"operator","audit":"auditor"}',
      PARAAF_OIDC_GROUPS: '{"Finance Team":"finance"}',
    },
    expectVisitor: (next: Visitor) => void (visitor = next),
    start: () => once(server.listen(port, "127.0.0.1"), "listening"),
    stop() {
      server.close().closeAllConnections();
    },
  };
}

export type Provider = Awaited<ReturnType<typeof createProvider>>;

export function claimsOf(name: string, ...groups: string[]) {
  return { sub: `sub-${name}`, email: `${name}@example.com`, email_verified: true, groups };
}
