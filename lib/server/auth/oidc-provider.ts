import { decodeJwt } from "jose";
import { z } from "zod";
import { nameSchema } from "@/lib/contract/text";
import type { OidcSettings } from "./oidc-settings";
import { lacksClaims, readClaims, VERIFIED_CLAIMS, type Identity } from "./read-claims";

const PATIENCE_MILLISECONDS = 10_000;

const providerSchema = z.object({
  issuer: z.string(),
  jwks_uri: z.string(),
  userinfo_endpoint: z.url().optional(),
  token_endpoint_auth_methods_supported: z.array(z.string()).default(["client_secret_basic"]),
});
export type Provider = z.infer<typeof providerSchema>;

const claimsSchema = z.looseObject({ sub: nameSchema });

/** Its message is for the log, and holds no token or claim. */
export class ProviderFault extends Error {}

async function fetchJson<Shape>(url: string, schema: z.ZodType<Shape>, headers = {}): Promise<Shape> {
  const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
  const response = await fetch(url, { headers, signal }).catch((error: Error & { cause?: { code?: string } }) => {
    throw new ProviderFault(`${url} cannot be reached (${error.cause?.code ?? error.name}).`);
  });
  const parsed = schema.safeParse(await response.json().catch(() => null));
  if (response.ok && parsed.success) return parsed.data;
  throw new ProviderFault(`${url} answered ${response.status}, without the JSON that OIDC defines for it.`);
}

export function discoveryUrl({ issuer }: OidcSettings): string {
  return `${issuer.replace(/\/$/, "")}/.well-known/openid-configuration`;
}

/** better-auth reads this document too, but with no time limit, and believes whichever issuer it names. */
export async function discoverProvider(settings: OidcSettings): Promise<Provider> {
  const provider = await fetchJson(discoveryUrl(settings), providerSchema);
  if (provider.issuer === settings.issuer) return provider;
  throw new ProviderFault(
    `PARAAF_OIDC_ISSUER is ${settings.issuer}, but the provider calls itself ${provider.issuer}.`,
  );
}

/** The ID token must have been verified. Some providers give the email or the groups only at their userinfo endpoint. */
export async function fetchIdentity(
  settings: OidcSettings,
  { userinfo_endpoint: userinfo }: Provider,
  { idToken, accessToken }: { idToken?: string; accessToken?: string },
): Promise<Identity> {
  if (!idToken) throw new ProviderFault("The provider gave no ID token.");
  const signed = claimsSchema.parse(decodeJwt(idToken));
  if (!userinfo || !lacksClaims(settings, signed)) return readClaims(settings, signed);

  const fetched = await fetchJson(userinfo, claimsSchema, { authorization: `Bearer ${accessToken}` });
  if (fetched.sub !== signed.sub) throw new ProviderFault("The userinfo is of another subject than the ID token.");
  // That one address is verified says nothing of another.
  if (signed.email !== fetched.email) {
    const ofAnother = signed.email === undefined ? signed : fetched;
    for (const name of VERIFIED_CLAIMS) Reflect.deleteProperty(ofAnother, name);
  }
  return readClaims(settings, { ...fetched, ...signed });
}
