import { listOf } from "@/lib/contract/list";
import { presetRequestSchema, presetSchema } from "@/lib/contract/preset";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";
import { listPresets } from "@/lib/server/presets/list-presets";
import { savePreset } from "@/lib/server/presets/save-preset";

export const GET = route({
  summary: "List the presets in force, with who consented",
  permission: allow.allButAgents,
  reply: listOf(presetSchema),
  handle: async ({ app, caller }) => ({ items: await listPresets(app, caller) }),
});

export const POST = route({
  summary: "Save a preset; from an agent key, with a quote of the user's consent",
  permission: allow.allButAuditors,
  body: presetRequestSchema,
  statuses: [201],
  reply: presetSchema,
  handle: ({ app, caller, body }) => savePreset(app, caller, body),
});
