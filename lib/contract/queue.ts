import { z } from "zod";
import { executionQuerySchema, executionSchema } from "./execution";
import { jsonSchema } from "./json";
import { reasonSchema } from "./slot";

/**
 * all: every pending execution. mine: those in which the caller can decide something. user: those with a question
 * for the user. approver: those that only someone else can approve. scheduled: cleared, and not due yet.
 * unfinished: claimed, with no outcome.
 */
export const queueViewSchema = z.enum(["all", "mine", "user", "approver", "scheduled", "unfinished"]);
export type QueueView = z.infer<typeof queueViewSchema>;

export const queueQuerySchema = executionQuerySchema
  .pick({ limit: true, cursor: true })
  .extend({ view: queueViewSchema.default("all") });
export type QueueQuery = z.infer<typeof queueQuerySchema>;

export const queueItemSchema = executionSchema
  .pick({
    id: true,
    status: true,
    tool: true,
    provider: true,
    agent: true,
    user: true,
    judgement: true,
    createdAt: true,
    notBefore: true,
    expiresAt: true,
    claimedAt: true,
  })
  .extend({
    title: z.string().nullable().describe("The tool's title, if its definition has one"),
    action: jsonSchema.describe("What the user calls the action; null unless that is in the user's own words"),
    unknown: z.number(),
    unconfirmed: z.number(),
    reasons: z.array(reasonSchema.extend({ slot: z.string() })).describe("Why the first few open slots are open"),
    viewers: z.array(z.string()).describe("The emails of the other people who have it open"),
  });
export type QueueItem = z.infer<typeof queueItemSchema>;

/** Oldest first. */
export const queueSchema = z.object({
  items: z.array(queueItemSchema),
  nextCursor: z.string().nullable(),
  counts: z.record(queueViewSchema, z.number()),
});
export type Queue = z.infer<typeof queueSchema>;

/** A person counts as having a case open for this long after their last word; a page repeats it well within that. */
export const PRESENCE_SECONDS = 15;

export const presenceSchema = z.object({ viewers: z.array(z.string()) });
export type Presence = z.infer<typeof presenceSchema>;
