import { z } from "zod";
import { handleSchema, instantSchema, nameSchema } from "./text";

export const personRoleSchema = z.enum(["operator", "auditor", "admin"]);
export type PersonRole = z.infer<typeof personRoleSchema>;

export const keyRoleSchema = z.enum(["agent", "auditor", "admin"]);
export type KeyRole = z.infer<typeof keyRoleSchema>;

export const PASSWORD_LENGTH = { min: 12, max: 128 } as const;
export const passwordSchema = z
  .string()
  .min(PASSWORD_LENGTH.min, `A password needs at least ${PASSWORD_LENGTH.min} characters`)
  .max(PASSWORD_LENGTH.max, `A password has at most ${PASSWORD_LENGTH.max} characters`);

export const emailSchema = z.string().trim().toLowerCase().max(254).pipe(z.email("Expected an email address"));
export const GROUPS_A_PERSON = 100;
const groupsSchema = z.array(handleSchema).max(GROUPS_A_PERSON);

export const personSchema = z
  .object({
    id: z.string(),
    email: z.string(),
    name: z.string(),
    role: personRoleSchema,
    groups: z.array(z.string()),
    disabled: z.boolean(),
    unverified: z.literal(true).optional().describe("The address is from an OIDC provider that did not vouch for it"),
    createdAt: instantSchema,
  })
  .meta({ id: "Person" });
export type Person = z.infer<typeof personSchema>;

export const newPersonSchema = z.strictObject({
  email: emailSchema,
  name: nameSchema.optional(),
  password: passwordSchema.optional().describe("Not needed for a person who signs in through the OIDC provider"),
  role: personRoleSchema,
  groups: groupsSchema.default([]),
});
export type NewPerson = z.infer<typeof newPersonSchema>;

export const personChangeSchema = z.strictObject({
  name: nameSchema.optional(),
  role: personRoleSchema.optional(),
  groups: groupsSchema.optional().describe("Replaces all of them, whatever a colleague has changed meanwhile"),
  join: groupsSchema.optional().describe("Groups to add. A new one may not differ from another in case alone"),
  leave: groupsSchema.optional().describe("Groups to take away"),
  disabled: z.boolean().optional(),
});
export type PersonChange = z.infer<typeof personChangeSchema>;

export const passwordChangeSchema = z.strictObject({ currentPassword: z.string(), newPassword: passwordSchema });
export type PasswordChange = z.infer<typeof passwordChangeSchema>;

/** Why a sign-in through the OIDC provider let nobody in. The browser is sent to /sign-in?error=REFUSAL. */
export const signInRefusalSchema = z.enum([
  "no_role",
  "disabled",
  "last_admin",
  "no_email",
  "unverified_email",
  "email_taken",
  "other_email",
  "too_many_groups",
  "declined",
  "expired",
  "too_many",
  "failed",
]);
export type SignInRefusal = z.infer<typeof signInRefusalSchema>;

export const setupSchema = z.object({
  needed: z.boolean().describe("Whether the first admin has yet to be created"),
  oidc: z.string().nullable().describe("The name of the OIDC provider, if there is one"),
});
export type Setup = z.infer<typeof setupSchema>;

export const accountSchema = z.object({
  hasPassword: z.boolean(),
  connectTo: z.string().optional().describe("The name of the OIDC provider, while the person is not connected to it"),
});
export type Account = z.infer<typeof accountSchema>;

const groupSchema = z.object({
  name: z.string(),
  members: z.array(z.string()),
  disabled: z.array(z.string()).optional().describe("The members who are disabled, if there are any"),
});
export type Group = z.infer<typeof groupSchema>;

export const groupListSchema = z.object({
  items: z.array(groupSchema),
  withoutMembers: z.array(z.string()).describe("The groups that a rule names, and that nobody is in"),
});
export type GroupList = z.infer<typeof groupListSchema>;

export function groupNames({ items, withoutMembers }: GroupList): string[] {
  return [...items.map(({ name }) => name), ...withoutMembers].sort((a, b) => a.localeCompare(b, "en"));
}

/** A name that differs in case alone. It is another group: to merge the two would hand out rights unasked. */
export function lookalikeOf(name: string, names: readonly string[]): string | undefined {
  return names.find((other) => other !== name && other.toLowerCase() === name.toLowerCase());
}

export const firstAdminSchema = newPersonSchema.pick({ email: true, name: true }).extend({
  password: passwordSchema,
  token: z.string().max(256).describe("From the link that `paraaf serve` printed"),
});
export type FirstAdmin = z.infer<typeof firstAdminSchema>;

export const keySchema = z
  .object({
    id: z.string(),
    name: z.string(),
    role: keyRoleSchema,
    hint: z.string().describe("The key's first characters"),
    createdAt: instantSchema,
    revokedAt: instantSchema.nullable(),
  })
  .meta({ id: "Key" });
export type Key = z.infer<typeof keySchema>;

export const newKeySchema = z.strictObject({ name: handleSchema, role: keyRoleSchema });
export type NewKey = z.infer<typeof newKeySchema>;

export const createdKeySchema = keySchema.extend({ key: z.string().describe("Shown once") });
export type CreatedKey = z.infer<typeof createdKeySchema>;

export const callerSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("person"),
    id: z.string(),
    name: z.string().describe("The person's email"),
    role: personRoleSchema,
    groups: z.array(z.string()),
  }),
  z.object({ type: z.literal("key"), id: z.string(), name: z.string(), role: keyRoleSchema }),
]);
export type Caller = z.infer<typeof callerSchema>;
export type PersonCaller = Extract<Caller, { type: "person" }>;

/** The end user, who has no account and no role. Their link leads to one execution. */
export interface LinkHolder {
  type: "user";
  name: string;
  execution: string;
}

export const examplesSchema = z.object({
  executions: z.array(z.string()),
  userLink: z.string().describe("The page that the customer of one of them would get"),
  curl: z.string().describe("A command that submits one more call, with a new agent key in it"),
});
export type Examples = z.infer<typeof examplesSchema>;
