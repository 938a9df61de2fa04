import { expect, test } from "vitest";
import { readConfig } from "../config";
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
