import { z } from "zod";

/** A way in which what is stored of one execution differs from what this install recorded. */
export const discrepancySchema = z
  .discriminatedUnion("kind", [
    z
      .object({ kind: z.literal("row"), columns: z.array(z.string()) })
      .describe("Its row differs from its newest record"),
    z.object({ kind: z.literal("record"), entry: z.number() }).describe("This entry or its record is damaged"),
    z.object({ kind: z.literal("missing") }).describe("An entry of it is gone"),
    z
      .object({ kind: z.literal("rules"), version: z.number() })
      .describe("Rules that judged it differ from their record"),
    z.object({ kind: z.literal("tool"), version: z.number() }).describe("So does a definition of its tool"),
  ])
  .meta({ id: "Discrepancy" });
export type Discrepancy = z.infer<typeof discrepancySchema>;
