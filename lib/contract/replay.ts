import { z } from "zod";
import { verdictSchema } from "./execution";
import { slotSchema } from "./slot";

const stateSchema = slotSchema.shape.state.nullable().describe("Null where that judgement has no such slot");

const replayedSchema = z.object({
  number: z.number(),
  engine: z.string().describe("The engine version that made the judgement"),
  toolVersion: z.number().nullable(),
  rulesVersion: z.number(),
  result: z
    .enum(["same", "other_engine", "differs", "not_as_recorded"])
    .describe(
      "same: equal in every part. other_engine: not equal, and made by another engine version. differs: not equal, " +
        "under this engine version. not_as_recorded: its messages, its rules or its tool do not match the ledger",
    ),
  recorded: verdictSchema,
  replayed: verdictSchema.nullable().describe("Null if it could not be judged again"),
  differences: z.array(z.object({ slot: z.string(), recorded: stateSchema, replayed: stateSchema })),
});
export type ReplayedJudgement = z.infer<typeof replayedSchema>;

export const replaySchema = z
  .object({
    engine: z.string().describe("The engine version that judged again"),
    same: z.boolean().describe("All that is stored of it matches the ledger, and every judgement came out the same"),
    judgements: z.array(replayedSchema),
    missing: z.number().describe("How many of the execution's judgements have no sound record"),
  })
  .meta({ id: "Replay" });
export type Replay = z.infer<typeof replaySchema>;
