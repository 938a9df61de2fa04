import { z } from "zod";
import {
  channelBaseSchema,
  channelChangeSchema,
  mailServerSchema,
  mailSettingsSchema,
} from "@/lib/contract/notification";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";
import { actorOf } from "@/lib/server/ledger/append-entry";
import {
  changeMailServer,
  readMailServer,
  removeMailServer,
  saveMailServer,
} from "@/lib/server/notifications/channels/mail-server";

export const GET = route({
  summary: "Get the mail server, if one is set",
  permission: allow.admins,
  reply: z.object({ server: mailServerSchema.nullable() }),
  handle: async ({ app }) => ({ server: await readMailServer(app) }),
});

export const PUT = route({
  summary: "Set the SMTP server through which reviewers are mailed",
  permission: allow.admins,
  query: channelBaseSchema,
  body: mailSettingsSchema,
  reply: mailServerSchema,
  handle: ({ app, caller, body, query }) => saveMailServer(app, actorOf(caller), body, query.base),
});

export const PATCH = route({
  summary: "Name the mail server, or limit it to teams or agents",
  permission: allow.admins,
  query: channelBaseSchema,
  body: channelChangeSchema,
  reply: mailServerSchema,
  handle: ({ app, caller, body, query }) => changeMailServer(app, actorOf(caller), body, query.base),
});

export const DELETE = route({
  summary: "Stop sending mail",
  permission: allow.admins,
  query: channelBaseSchema,
  reply: mailServerSchema,
  handle: ({ app, caller, query }) => removeMailServer(app, actorOf(caller), query.base),
});
