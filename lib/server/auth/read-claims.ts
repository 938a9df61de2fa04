import { emailSchema, type PersonRole } from "@/lib/contract/access";
import { nameSchema } from "@/lib/contract/text";
import type { OidcSettings } from "./oidc-settings";

export type Claims = Record<string, unknown>;

/** What the provider says of a person, in Paraaf's terms. */
export interface Identity {
  /** A subject is unique only within its issuer, so this holds both. */
  accountId: string;
  email: string | null;
  /** Null where the provider does not say. */
  emailVerified: boolean | null;
  name: string | undefined;
  role: PersonRole | null;
  /** Undefined where groups do not come from the provider. */
  groups: string[] | undefined;
}

const STRONGEST_FIRST: PersonRole[] = ["admin", "operator", "auditor"];

function memberOf(value: unknown, name: string): unknown {
  return typeof value === "object" && value !== null && Object.hasOwn(value, name)
    ? (value as Claims)[name]
    : undefined;
}

/** A name is tried whole first, since some are URLs, and then as a path such as realm_access.roles. */
function claimAt(claims: Claims, name: string): unknown {
  return memberOf(claims, name) ?? name.split(".").reduce(memberOf, claims);
}

function mapped<Target>(claim: unknown, mapping: Map<string, Target>): Target[] {
  const values: unknown[] = Array.isArray(claim) ? claim : [claim];
  return [...mapping].filter(([value]) => values.includes(value)).map(([, target]) => target);
}

export function lacksClaims({ rolesClaim, groupsClaim, groups }: OidcSettings, claims: Claims): boolean {
  const needed = ["email", "email_verified", rolesClaim, ...(groups ? [groupsClaim] : [])];
  return needed.some((name) => claimAt(claims, name) === undefined);
}

export function readClaims(settings: OidcSettings, claims: Claims & { sub: string }): Identity {
  const roles = mapped(claimAt(claims, settings.rolesClaim), settings.roles);
  const verified = claims.email_verified;
  return {
    accountId: `${settings.issuer} ${claims.sub}`,
    email: emailSchema.safeParse(claims.email).data ?? null,
    emailVerified: verified === undefined ? null : verified === true || verified === "true",
    name: nameSchema.safeParse(claims.name).data,
    role: STRONGEST_FIRST.find((role) => roles.includes(role)) ?? null,
    groups: settings.groups ? mapped(claimAt(claims, settings.groupsClaim), settings.groups) : undefined,
  };
}
