import { z } from "zod";
import { jsonSchema } from "./json";
import { pointerSchema } from "./pointer";
import { instantSchema, nameSchema } from "./text";

const consentSchema = z.strictObject({ message: z.int().nonnegative(), quote: z.string().min(1).max(10_000) });

export const presetSchema = z
  .object({
    id: z.string(),
    tool: z.string(),
    provider: z.string(),
    slot: z.string(),
    value: jsonSchema,
    user: z.string().nullable().describe("Null for a preset that all users share"),
    consentedBy: z.string(),
    consent: consentSchema.extend({ execution: z.string() }).optional().describe("Where the user said so"),
    createdAt: instantSchema,
  })
  .meta({ id: "Preset" });
export type Preset = z.infer<typeof presetSchema>;

export const directPresetSchema = z.strictObject({
  tool: nameSchema,
  slot: pointerSchema.min(1).max(1000),
  value: jsonSchema,
  user: nameSchema.nullish(),
});
export type DirectPreset = z.infer<typeof directPresetSchema>;

export const consentedPresetSchema = z.strictObject({
  execution: nameSchema,
  slot: pointerSchema.min(1).max(1000),
  consent: consentSchema,
});
export type ConsentedPreset = z.infer<typeof consentedPresetSchema>;

export const presetRequestSchema = z.union([directPresetSchema, consentedPresetSchema]);
