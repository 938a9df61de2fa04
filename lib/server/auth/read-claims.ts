import { emailSchema, type SignInRefusal } from "@/lib/contract/access";
import { nameSchema } from "@/lib/contract/text";
import { CONSOLE_ROLE, GOOGLE, type MappedRole, type OidcSettings } from "./oidc-settings";

export type Claims = Record<string, unknown>;

/** What the provider says of a person, in Paraaf's terms. */
export interface Identity {
  /** A subject is unique only within its issuer, so this holds both. */
  accountId: string;
  email: string | null;
  /** Null where the provider does not say. */
  emailVerified: boolean | null;
  name: string | undefined;
  role: MappedRole | null;
  /** Undefined where groups do not come from the provider. */
  groups: string[] | undefined;
  /** Why the role and the groups say nothing of this person, if so. */
  doubt: SignInRefusal | null;
}

const STRONGEST_FIRST: MappedRole[] = ["admin", "operator", "auditor", CONSOLE_ROLE];

/** The standard's, and Entra ID's, which says that the owner of the address's domain is verified. */
export const VERIFIED_CLAIMS = ["email_verified", "xms_edov"];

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

function claimsWithRights({ rolesClaim, groupsClaim, groups }: OidcSettings): string[] {
  return groups ? [rolesClaim, groupsClaim] : [rolesClaim];
}

function isVerified({ issuer }: OidcSettings, claims: Claims): boolean | null {
  const said = VERIFIED_CLAIMS.map((name) => claims[name]).filter((value) => value !== undefined);
  if (said.length === 0) return null;
  if (!said.every((value) => value === true || value === "true")) return false;
  // An address that Google does not host was verified once, and may have changed hands since.
  const isHosted = claims.hd !== undefined || String(claims.email).endsWith("@gmail.com");
  return issuer !== GOOGLE || isHosted ? true : null;
}

/** Beyond 200 groups, Entra ID leaves the claim out and puts a marker in its place. */
function overflows(claims: Claims, name: string): boolean {
  const isMarked =
    memberOf(claims._claim_names, name) !== undefined || (name === "groups" && claims.hasgroups === true);
  return isMarked && claimAt(claims, name) === undefined;
}

function doubtOf(settings: OidcSettings, claims: Claims): SignInRefusal | null {
  const names = claimsWithRights(settings);
  if (names.some((name) => overflows(claims, name))) return "too_many_groups";
  return names.includes("email") && !isVerified(settings, claims) ? "unverified_email" : null;
}

export function lacksClaims(settings: OidcSettings, claims: Claims): boolean {
  const needed = ["email", ...claimsWithRights(settings)];
  return isVerified(settings, claims) === null || needed.some((name) => claimAt(claims, name) === undefined);
}

export function readClaims(settings: OidcSettings, claims: Claims & { sub: string }): Identity {
  const roles = mapped(claimAt(claims, settings.rolesClaim), settings.roles);
  return {
    accountId: `${settings.issuer} ${claims.sub}`,
    email: emailSchema.safeParse(claims.email).data ?? null,
    emailVerified: isVerified(settings, claims),
    name: nameSchema.safeParse(claims.name).data,
    role: STRONGEST_FIRST.find((role) => roles.includes(role)) ?? null,
    groups: settings.groups ? mapped(claimAt(claims, settings.groupsClaim), settings.groups) : undefined,
    doubt: doubtOf(settings, claims),
  };
}
