import { z } from "zod";
import { personRoleSchema, type PersonRole } from "@/lib/contract/access";
import { handleSchema, nameSchema } from "@/lib/contract/text";

/** The provider lets the person in, with the role that an admin has given them in the console. */
export const CONSOLE_ROLE = "console";
export type MappedRole = PersonRole | typeof CONSOLE_ROLE;

export const GOOGLE = "https://accounts.google.com";

export interface OidcSettings {
  issuer: string;
  clientId: string;
  /** Null for a public client, which PKCE alone protects. */
  clientSecret: string | null;
  /** What the sign-in button calls the provider. */
  name: string;
  scopes: string[];
  rolesClaim: string;
  roles: Map<string, MappedRole>;
  groupsClaim: string;
  /** Null where groups are kept in the console instead. */
  groups: Map<string, string> | null;
}

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

function entriesOf(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    return value instanceof Object && !Array.isArray(value) ? new Map(Object.entries(value)) : null;
  } catch {
    return null;
  }
}

/** JSON, because a provider's group names may hold commas, spaces and equals signs. */
function mappingTo<Target>(target: z.ZodType<Target>, example: string): z.ZodType<Map<string, Target>> {
  const expected = `Expected a JSON object such as ${example}`;
  return z
    .string(expected)
    .transform(entriesOf)
    .pipe(z.map(z.string(), target, expected).min(1, expected));
}

export const oidcEnvironmentSchema = z
  .object({
    PARAAF_OIDC_ISSUER: z
      .url({ protocol: /^https?$/, error: "Expected the provider's issuer address", abort: true })
      .refine((url) => url.startsWith("https:") || LOOPBACK.includes(new URL(url).hostname), "Expected https"),
    PARAAF_OIDC_CLIENT_ID: z.string("Expected the client id that the provider gave"),
    PARAAF_OIDC_CLIENT_SECRET: z.string().optional(),
    PARAAF_OIDC_NAME: nameSchema.default("SSO"),
    PARAAF_OIDC_SCOPES: z.string().default("openid email profile"),
    PARAAF_OIDC_ROLES_CLAIM: z.string().default("groups"),
    PARAAF_OIDC_ROLES: mappingTo(
      z.enum([...personRoleSchema.options, CONSOLE_ROLE]),
      '{"paraaf-admins":"admin","support":"operator"}',
    ),
    PARAAF_OIDC_GROUPS_CLAIM: z.string().default("groups"),
    PARAAF_OIDC_GROUPS: mappingTo(handleSchema, '{"Finance Team":"finance"}').optional(),
  })
  .transform((settings): OidcSettings => ({
    issuer: settings.PARAAF_OIDC_ISSUER,
    clientId: settings.PARAAF_OIDC_CLIENT_ID,
    clientSecret: settings.PARAAF_OIDC_CLIENT_SECRET ?? null,
    name: settings.PARAAF_OIDC_NAME,
    scopes: [...new Set(["openid", ...(settings.PARAAF_OIDC_SCOPES.match(/[^\s,]+/g) ?? [])])],
    rolesClaim: settings.PARAAF_OIDC_ROLES_CLAIM,
    roles: settings.PARAAF_OIDC_ROLES,
    groupsClaim: settings.PARAAF_OIDC_GROUPS_CLAIM,
    groups: settings.PARAAF_OIDC_GROUPS ?? null,
  }));

/** Settings that can never work as meant. The server still starts with them, since passwords do work. */
export function misgivingsAbout({ issuer, rolesClaim, groups, groupsClaim }: OidcSettings): string[] {
  if (issuer !== GOOGLE) return [];
  const ofRoles = `Google sends no groups, so nobody gets a role. Set PARAAF_OIDC_ROLES_CLAIM to hd, and PARAAF_OIDC_ROLES to {"your-domain":"${CONSOLE_ROLE}"}.`;
  const ofGroups =
    "Google sends no groups, so each sign-in empties them. Leave PARAAF_OIDC_GROUPS out, and keep groups in the console.";
  return [...(rolesClaim === "groups" ? [ofRoles] : []), ...(groups && groupsClaim === "groups" ? [ofGroups] : [])];
}
