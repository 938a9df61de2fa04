import { expect, test } from "vitest";
import { readConfig } from "../config";
import { misgivingsAbout } from "./oidc-settings";
import { readClaims } from "./read-claims";

const environment = {
  PARAAF_OIDC_ISSUER: "https://id.example.com",
  PARAAF_OIDC_CLIENT_ID: "paraaf",
  PARAAF_OIDC_ROLES: '{"cn=ops,dc=example":"operator","audit":"auditor"}',
};
const settingsWith = (changes: Record<string, string>) => readConfig({ ...environment, ...changes }).oidc!;

test.each([
  ["groups", { groups: ["audit", "cn=ops,dc=example"] }, "operator"],
  ["role", { role: "audit" }, "auditor"],
  ["realm_access.roles", { realm_access: { roles: ["audit"] } }, "auditor"],
  ["https://example.com/roles", { "https://example.com/roles": ["audit"] }, "auditor"],
  ["groups", { groups: "audit-trainees" }, null],
  ["groups", { groups: ["Audit", "constructor", null, ["audit"]] }, null],
  ["realm_access.roles", { realm_access: null }, null],
])("the claim %s of %j gives the role %s", (name, claims, role) => {
  expect(readClaims(settingsWith({ PARAAF_OIDC_ROLES_CLAIM: name }), { sub: "1", ...claims }).role).toBe(role);
});

test("with no mapping for groups, the provider has no say in them", () => {
  expect(readClaims(settingsWith({}), { sub: "1", groups: ["finance"] }).groups).toBeUndefined();
});

test.each([
  ["PARAAF_OIDC_ISSUER", ""],
  ["PARAAF_OIDC_ISSUER", "http://id.example.com"],
  ["PARAAF_OIDC_CLIENT_ID", ""],
  ["PARAAF_OIDC_ROLES", ""],
  ["PARAAF_OIDC_ROLES", "admins=admin"],
  ["PARAAF_OIDC_ROLES", "{}"],
  ["PARAAF_OIDC_ROLES", '{"admins":"root"}'],
  ["PARAAF_OIDC_GROUPS", '{"Finance":"with a space"}'],
])("%s=%s is refused by name", (name, value) => {
  expect(() => settingsWith({ [name]: value })).toThrow(new RegExp(`^${name}[:.]`));
});

const google = { PARAAF_OIDC_ISSUER: "https://accounts.google.com", PARAAF_OIDC_ROLES_CLAIM: "email" };

test.each([
  [{ email: "ann@example.com", hd: "example.com" }, null],
  [{ email: "ann@gmail.com" }, null],
  [{ email: "ann@example.com" }, "unverified_email"],
  [{ email: "ann@example.com", hd: "example.com", email_verified: false }, "unverified_email"],
])("a role by the address in Google's %j has the doubt %s", (claims, doubt) => {
  expect(readClaims(settingsWith(google), { sub: "1", email_verified: true, ...claims }).doubt).toBe(doubt);
});

test("settings that wait for groups from Google are warned of", () => {
  const misgivings = (changes: Record<string, string>) => misgivingsAbout(settingsWith({ ...google, ...changes }));
  expect(misgivings({})).toEqual([]);
  expect(misgivings({ PARAAF_OIDC_ROLES_CLAIM: "" })).toEqual([expect.stringContaining("PARAAF_OIDC_ROLES_CLAIM")]);
  expect(misgivings({ PARAAF_OIDC_GROUPS: '{"a":"b"}' })).toEqual([expect.stringContaining("PARAAF_OIDC_GROUPS")]);
});

test("too many groups are no hindrance to app roles, unless the groups are read too", () => {
  const claims = { sub: "1", roles: ["audit"], _claim_names: { groups: "src1" } };
  const byRoles = { PARAAF_OIDC_ROLES_CLAIM: "roles" };
  expect(readClaims(settingsWith(byRoles), claims)).toMatchObject({ role: "auditor", doubt: null });
  const withGroups = settingsWith({ ...byRoles, PARAAF_OIDC_GROUPS: '{"a":"b"}' });
  expect(readClaims(withGroups, claims).doubt).toBe("too_many_groups");
});

test("Keycloak's groups are mapped by their full path", () => {
  const settings = settingsWith({ PARAAF_OIDC_GROUPS: '{"/staff/finance":"finance","/legal":"legal"}' });
  expect(readClaims(settings, { sub: "1", groups: ["/staff/finance", "/guests/legal"] }).groups).toEqual(["finance"]);
});
