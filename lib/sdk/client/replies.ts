import { z } from "zod";
import { changeSchema, claimSchema, executionSchema, questionSchema } from "@/lib/contract/execution";
import { toolImportSchema } from "@/lib/contract/tool";
import { userLinkSchema } from "@/lib/contract/user-form";

// Each schema checks only what the SDK acts on, and takes any string for a code, so that a later server can add both.

const execution = executionSchema
  .pick({ id: true, url: true, tool: true, provider: true, user: true, conversation: true })
  .extend({
    status: z.string(),
    judgement: z.number(),
    notBefore: z.string().nullable(),
    arguments: executionSchema.shape.arguments,
    feedback: z.string(),
    changes: z.array(changeSchema).optional(),
    questions: z.array(questionSchema),
    slots: z.array(z.object({ id: z.string() })),
    outcome: z.object({ status: z.string() }).optional(),
  });

export const REPLIES = {
  execution,
  executions: z.object({ items: z.array(execution), nextCursor: z.string().nullable() }),
  claim: claimSchema,
  userLink: userLinkSchema,
  toolImport: toolImportSchema,
  history: z.object({ approvals: z.array(z.object({ slot: z.string(), voidedAt: z.string().nullable() })) }),
  items: z.object({ items: z.array(z.object({})) }),
  record: z.object({ id: z.string() }),
};

export const problemReply = z.object({
  code: z.string(),
  detail: z.string(),
  errors: z.array(z.looseObject({ pointer: z.string(), detail: z.string() })).catch([]),
});
