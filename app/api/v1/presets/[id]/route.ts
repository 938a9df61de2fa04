import { presetSchema } from "@/lib/contract/preset";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";
import { actorOf } from "@/lib/server/ledger/append-entry";
import { withdrawPreset } from "@/lib/server/presets/withdraw-preset";

export const DELETE = route({
  summary: "Withdraw a preset",
  permission: allow.operators,
  reply: presetSchema,
  handle: ({ app, caller, param }) => withdrawPreset(app, actorOf(caller), param("id")),
});
