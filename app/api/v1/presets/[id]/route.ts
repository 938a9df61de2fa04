import { presetSchema } from "@/lib/contract/preset";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";
import { withdrawPreset } from "@/lib/server/presets/withdraw-preset";

export const DELETE = route({
  summary: "Withdraw a preset",
  permission: allow.operators,
  reply: presetSchema,
  handle: ({ app, caller, param }) => withdrawPreset(app, caller, param("id")),
});
