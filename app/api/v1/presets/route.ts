import { listOf } from "@/lib/contract/list";
import { directPresetSchema, presetSchema } from "@/lib/contract/preset";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";
import { actorOf } from "@/lib/server/ledger/append-entry";
import { listPresets } from "@/lib/server/presets/list-presets";
import { savePreset } from "@/lib/server/presets/save-preset";

export const GET = route({
  summary: "List the presets in force, with who consented",
  permission: allow.allButAgents,
  reply: listOf(presetSchema),
  handle: async ({ app }) => ({ items: await listPresets(app) }),
});

export const POST = route({
  summary: "Save a preset",
  permission: allow.operators,
  body: directPresetSchema,
  statuses: [201],
  reply: presetSchema,
  handle: ({ app, caller, body }) => savePreset(app, actorOf(caller), body),
});
