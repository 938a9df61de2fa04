import { ParaafError } from "@/lib/contract/errors";
import type { Actor } from "@/lib/contract/history";
import type { Channel, MailServer, MailSettings } from "@/lib/contract/notification";
import type { App } from "../../app";
import type { Store } from "../../db/connection";
import type { ChannelRow } from "../../db/rows";
import { invalidAt } from "../../validate";
import { refusalOf } from "../address-check";
import { channelColumns, removeChannel, requireVersion, saveChannel, versionOf, viewChannel } from "./channels";
import { decryptSettings, encryptSettings } from "./encryption";

/** There is one mail channel at most, and this is its id and its type. So mail that waits goes by the newest settings. */
export const MAIL = "mail";

function viewMailServer(app: App, row: ChannelRow): MailServer {
  const { password, ...server } = decryptSettings<MailSettings>(app.signer, row);
  return { id: row.id, version: versionOf(row), ...server, ...viewChannel(row) };
}

async function requireMailServer({ prisma }: Store): Promise<ChannelRow> {
  const row = await prisma.channel.findUnique({ where: { id: MAIL } });
  if (!row) throw new ParaafError("not_found", "No mail server is set.");
  return row;
}

export async function readMailServer(app: App): Promise<MailServer | null> {
  const row = await app.db.prisma.channel.findUnique({ where: { id: MAIL } });
  return row && viewMailServer(app, row);
}

export function saveMailServer(app: App, actor: Actor, request: MailSettings, base?: string): Promise<MailServer> {
  const { name, teams, agents, ...server } = request;
  const refusal = refusalOf(server.host);
  if (refusal) throw invalidAt("/host", refusal);
  const settings = encryptSettings(app.signer, MAIL, server);
  return app.transaction(async (tx) => {
    const before = await tx.prisma.channel.findUnique({ where: { id: MAIL } });
    requireVersion(before, base);
    const columns = channelColumns(request, before);
    const row = { id: MAIL, type: MAIL, events: "[]", settings, createdAt: tx.now, ...columns };
    await saveChannel(tx, actor, row, `${server.host}:${server.port}`);
    return viewMailServer(app, row);
  });
}

export function changeMailServer(app: App, actor: Actor, change: Partial<Channel>, base?: string): Promise<MailServer> {
  return app.transaction(async (tx) => {
    const before = await requireMailServer(tx);
    requireVersion(before, base);
    const row = { ...before, ...channelColumns(change, before) };
    const server = viewMailServer(app, row);
    await saveChannel(tx, actor, row, `${server.host}:${server.port}`);
    return server;
  });
}

export function removeMailServer(app: App, actor: Actor, base?: string): Promise<MailServer> {
  return app.transaction(async (tx) => {
    const row = await requireMailServer(tx);
    requireVersion(row, base);
    await removeChannel(tx, actor, MAIL);
    await tx.prisma.reminder.deleteMany();
    return viewMailServer(app, row);
  });
}
