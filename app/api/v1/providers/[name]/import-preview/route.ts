import { importPreviewSchema } from "@/lib/contract/catalogue";
import { jsonSchema } from "@/lib/contract/json";
import { handleSchema } from "@/lib/contract/text";
import { previewImport } from "@/lib/server/catalogue/preview-import";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";
import { validate } from "@/lib/server/validate";

export const POST = route({
  summary: "See what replacing a provider's tools would add, change and remove. Nothing is saved",
  permission: allow.admins,
  body: jsonSchema.describe("The tool list, as for PUT /providers/{name}/tools"),
  reply: importPreviewSchema,
  handle: ({ app, param, body }) => previewImport(app, validate(handleSchema, param("name"), "provider's name"), body),
});
