import { randomBytes } from "node:crypto";
import { ParaafError } from "@/lib/contract/errors";
import type { Actor } from "@/lib/contract/history";
import {
  DEFAULT_EVENTS,
  webhookFormatSchema,
  type Channel,
  type CreatedWebhook,
  type NewWebhook,
  type Webhook,
  type WebhookEvent,
  type WebhookFormat,
} from "@/lib/contract/notification";
import type { App } from "../../app";
import type { Store } from "../../db/connection";
import type { ChannelRow } from "../../db/rows";
import { newId } from "../../hashing";
import { invalidAt } from "../../validate";
import { refusalOf } from "../address-check";
import { channelColumns, removeChannel, requireVersion, saveChannel, versionOf, viewChannel } from "./channels";
import { decryptSettings, encryptSettings } from "./encryption";

export interface WebhookSettings {
  url: string;
  secret?: string;
}

const IS_WEBHOOK = { type: { in: webhookFormatSchema.options } };

function viewWebhook(app: App, row: ChannelRow): Webhook {
  const { origin, pathname, search } = new URL(decryptSettings<WebhookSettings>(app.signer, row).url);
  const format = row.type as WebhookFormat;
  const url = format === "slack" ? `${origin}/…` : `${origin}${pathname}${search}`;
  const events = JSON.parse(row.events) as WebhookEvent[];
  return { id: row.id, version: versionOf(row), ...viewChannel(row), url, format, events, createdAt: row.createdAt };
}

async function requireWebhook({ prisma }: Store, id: string): Promise<ChannelRow> {
  const row = await prisma.channel.findFirst({ where: { id, ...IS_WEBHOOK } });
  if (!row) throw new ParaafError("not_found", `There is no webhook ${id}.`);
  return row;
}

export async function listWebhooks(app: App): Promise<Webhook[]> {
  const rows = await app.db.prisma.channel.findMany({ where: IS_WEBHOOK, orderBy: { createdAt: "asc" } });
  return rows.map((row) => viewWebhook(app, row));
}

export function createWebhook(app: App, actor: Actor, request: NewWebhook): Promise<CreatedWebhook> {
  const { url, format, events } = request;
  const { hostname, origin, href } = new URL(url);
  const refusal = refusalOf(hostname);
  if (refusal) throw invalidAt("/url", refusal);

  const id = newId("whk");
  const secret = format === "standard" ? `whsec_${randomBytes(32).toString("base64")}` : undefined;
  const settings = encryptSettings(app.signer, id, { url: href, secret } satisfies WebhookSettings);
  const chosen = JSON.stringify([...new Set(events ?? DEFAULT_EVENTS[format])]);
  return app.transaction(async (tx) => {
    const row = { id, type: format, events: chosen, settings, createdAt: tx.now, ...channelColumns(request) };
    await saveChannel(tx, actor, row, origin);
    return { ...viewWebhook(app, row), secret };
  });
}

export function changeWebhook(
  app: App,
  actor: Actor,
  id: string,
  change: Partial<Channel>,
  base?: string,
): Promise<Webhook> {
  return app.transaction(async (tx) => {
    const before = await requireWebhook(tx, id);
    requireVersion(before, base);
    const row = { ...before, ...channelColumns(change, before) };
    const webhook = viewWebhook(app, row);
    await saveChannel(tx, actor, row, new URL(webhook.url).origin);
    return webhook;
  });
}

export function removeWebhook(app: App, actor: Actor, id: string, base?: string): Promise<Webhook> {
  return app.transaction(async (tx) => {
    const row = await requireWebhook(tx, id);
    requireVersion(row, base);
    await removeChannel(tx, actor, id);
    return viewWebhook(app, row);
  });
}
