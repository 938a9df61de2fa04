import { z } from "zod";
import { emailSchema } from "./access";
import { statusSchema } from "./execution";
import { handleSchema, instantSchema, nameSchema } from "./text";

export const webhookEventSchema = z.enum([
  "execution.pending",
  "execution.cleared",
  "execution.blocked",
  "execution.rejected",
  "execution.expired",
]);
export type WebhookEvent = z.infer<typeof webhookEventSchema>;

/** A reminder goes by mail only. An escalation goes wherever `execution.pending` does. */
export const deliveryEventSchema = z.enum([
  ...webhookEventSchema.options,
  "execution.reminder",
  "execution.escalated",
  "test",
]);
export type DeliveryEvent = z.infer<typeof deliveryEventSchema>;

export const webhookFormatSchema = z.enum(["standard", "slack"]);
export type WebhookFormat = z.infer<typeof webhookFormatSchema>;

/** Most calls clear by themselves, and a chat room wants only those that need a person. */
export const DEFAULT_EVENTS: Record<WebhookFormat, WebhookEvent[]> = {
  standard: webhookEventSchema.options,
  slack: ["execution.pending"],
};

const namesSchema = z.array(handleSchema).max(100);

const channelFields = {
  name: nameSchema.nullable(),
  teams: namesSchema.describe("Only calls that one of these groups owns or must approve. Empty: every team's"),
  agents: namesSchema.describe("Only the calls of these agents. Empty: every agent's"),
};

/** What a channel is called, and which calls it hears of. */
export const channelSchema = z.strictObject(channelFields);
export type Channel = z.infer<typeof channelSchema>;
export const channelChangeSchema = channelSchema.partial();

const versionSchema = z.string().describe("Changes with every change of the channel");

export const channelBaseSchema = z.object({
  base: z.string().max(64).optional().describe("The `version` that was shown, or `none`: 409 if it is no longer so"),
});

export const newWebhookSchema = channelChangeSchema.extend({
  url: z.url({ protocol: /^https?$/, error: "Expected an http or https address" }).max(2000),
  format: webhookFormatSchema.default("standard"),
  events: z
    .array(webhookEventSchema)
    .min(1, "Choose at least one event")
    .optional()
    .describe("Left out: all for `standard`, and `execution.pending` for `slack`"),
});
export type NewWebhook = z.infer<typeof newWebhookSchema>;

export const webhookSchema = z
  .object({
    id: z.string(),
    version: versionSchema,
    ...channelFields,
    url: z.string().describe("Without its password; for `slack` without its path, which is the secret"),
    format: webhookFormatSchema,
    events: z.array(webhookEventSchema),
    createdAt: instantSchema,
  })
  .meta({ id: "Webhook" });
export type Webhook = z.infer<typeof webhookSchema>;

export const createdWebhookSchema = webhookSchema.extend({
  secret: z.string().optional().describe("For `standard`: what deliveries are signed with. Shown once"),
});
export type CreatedWebhook = z.infer<typeof createdWebhookSchema>;

export const mailSecuritySchema = z.enum(["starttls", "tls", "none"]);

const mailFields = {
  host: z.union([z.hostname(), z.ipv6()], "Expected a host name or an IP address, with no port"),
  port: z.int().min(1).max(65_535),
  security: mailSecuritySchema.default("starttls"),
  from: emailSchema,
  username: nameSchema.optional(),
};

export const mailSettingsSchema = z
  .strictObject({ ...channelChangeSchema.shape, ...mailFields, password: z.string().min(1).max(2000).optional() })
  .refine(({ username, password }) => (username === undefined) === (password === undefined), {
    path: ["password"],
    error: "Give both a username and a password, or neither",
  });
export type MailSettings = z.infer<typeof mailSettingsSchema>;

export const mailServerSchema = z
  .object({ id: z.string(), version: versionSchema, ...channelFields, ...mailFields, from: z.string() })
  .meta({ id: "MailServer" });
export type MailServer = z.infer<typeof mailServerSchema>;

/** All that a notification says of an execution, besides its link. No value of the call, and no user's name. */
export const summarySchema = z.object({
  id: z.string(),
  status: statusSchema,
  tool: z.string(),
  provider: z.string().nullable(),
  agent: z.string(),
  judgement: z.number(),
  counts: z.object({ unknown: z.number(), unconfirmed: z.number(), unmet: z.number() }),
  notBefore: instantSchema.nullable(),
  expiresAt: instantSchema.nullable(),
});
export type Summary = z.infer<typeof summarySchema>;

export const deliverySchema = z
  .object({
    id: z.string().describe("Also the `webhook-id` header"),
    channel: z.string().describe("The id of a webhook, or of the mail server"),
    event: deliveryEventSchema,
    execution: summarySchema.nullable(),
    recipient: z.string().nullable(),
    state: z.enum(["waiting", "delivered", "failed", "dropped"]),
    attempts: z.number(),
    result: z.string().nullable().describe("Of the last attempt"),
    createdAt: instantSchema,
    dueAt: instantSchema.nullable().describe("When it is tried next"),
  })
  .meta({ id: "Delivery" });
export type Delivery = z.infer<typeof deliverySchema>;

export const deliveryQuerySchema = z.object({
  channel: nameSchema.optional(),
  limit: z.coerce.number().int().min(1).max(200).default(50),
});
export type DeliveryQuery = z.infer<typeof deliveryQuerySchema>;

export const testDeliverySchema = z.strictObject({
  channel: nameSchema,
  to: emailSchema.optional().describe("For mail; left out, the person who asks"),
});
export type TestDelivery = z.infer<typeof testDeliverySchema>;
