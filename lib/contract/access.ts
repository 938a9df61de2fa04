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
const groupsSchema = z.array(handleSchema).max(100);

export const personSchema = z
  .object({
    id: z.string(),
    email: z.string(),
    name: z.string(),
    role: personRoleSchema,
    groups: z.array(z.string()),
    disabled: z.boolean(),
    createdAt: instantSchema,
  })
  .meta({ id: "Person" });
export type Person = z.infer<typeof personSchema>;

export const newPersonSchema = z.strictObject({
  email: emailSchema,
  name: nameSchema.optional(),
  password: passwordSchema,
  role: personRoleSchema,
  groups: groupsSchema.default([]),
});
export type NewPerson = z.infer<typeof newPersonSchema>;

export const personChangeSchema = z.strictObject({
  name: nameSchema.optional(),
  role: personRoleSchema.optional(),
  groups: groupsSchema.optional(),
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

export const accountSchema = z.object({ hasPassword: z.boolean() });
export type Account = z.infer<typeof accountSchema>;

export const groupSchema = z.object({ name: z.string(), members: z.array(z.string()) });
export type Group = z.infer<typeof groupSchema>;

export const firstAdminSchema = newPersonSchema
  .pick({ email: true, name: true, password: true })
  .extend({ token: z.string().max(256).describe("From the link that `paraaf serve` printed") });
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
