import { z } from "zod";
import { jsonObjectSchema } from "./json";
import { instantSchema } from "./text";

/** A tool in MCP's shape, whichever format it came in. */
export const toolDefinitionSchema = z.object({
  name: z.string(),
  title: z.string().optional(),
  description: z.string().optional(),
  inputSchema: jsonObjectSchema,
  annotations: jsonObjectSchema.optional(),
  _meta: jsonObjectSchema.optional(),
});
export type ToolDefinition = z.infer<typeof toolDefinitionSchema>;

export const catalogueToolSchema = toolDefinitionSchema
  .extend({ provider: z.string(), version: z.number(), acceptedAt: instantSchema })
  .meta({ id: "Tool" });
export type CatalogueTool = z.infer<typeof catalogueToolSchema>;

export const invalidToolSchema = z.object({ name: z.string(), detail: z.string() });
export type InvalidTool = z.infer<typeof invalidToolSchema>;

export const toolImportSchema = z.object({
  accepted: z.array(z.string()).describe("The tools that the catalogue now holds exactly as they were sent"),
  proposed: z.array(z.string()).describe("From an agent key: the tools that wait for an admin"),
  invalid: z.array(invalidToolSchema),
});
export type ToolImport = z.infer<typeof toolImportSchema>;
