import { z } from "zod";
import { ownerSchema, reasonSchema } from "./slot";
import { timeZoneSchema } from "./submission";

/**
 * The way that a call went; each has exactly one. read: a read, let through at once. cleared: let through at once.
 * mended: held, then cleared with no person. approved: cleared after a review. waiting: pending. lapsed: expired or
 * cancelled while pending.
 */
export const COURSES = ["read", "cleared", "mended", "approved", "waiting", "lapsed", "rejected", "blocked"] as const;
export type Course = (typeof COURSES)[number];

/** The upper bounds, in seconds, of the classes in which the time to a decision is counted. One more has no bound. */
export const WAIT_BOUNDS = [10, 60, 300, 900, 3600, 14_400, 86_400] as const;

/** An approval counts as quick if its reviewer cannot have looked at the case for longer than this. */
export const QUICK_SECONDS = 5;

/** Stands for the part of a slot's pointer that the tool's schema does not name. */
export const UNNAMED = "(unnamed)";

export const reportQuerySchema = z
  .object({
    from: z.iso.date().optional().describe("The first day. Left out: from the beginning"),
    to: z.iso.date().optional().describe("The last day. Left out: up to now"),
    timeZone: timeZoneSchema.default("UTC").describe("Whose days are meant"),
    shadow: z.stringbool().default(false).describe("Report on shadow executions in place of real ones"),
  })
  .refine(({ from, to }) => !from || !to || from <= to, { path: ["to"], message: "The period ends before it starts" });
export type ReportQuery = z.infer<typeof reportQuerySchema>;

const coursesSchema = z.record(z.enum(COURSES), z.number());
export type Courses = z.infer<typeof coursesSchema>;

const toolSchema = z.string().nullable().describe("provider/name; null for all tools outside the catalogue");
const whySchema = z.object({ code: reasonSchema.shape.code, owner: ownerSchema, count: z.number() });
const heldSlotSchema = whySchema.extend({ tool: toolSchema, slot: z.string().describe("An array index is `*`") });

const guessesSchema = z.object({
  adopted: z.number().describe("Answers that equal the model's guess"),
  replaced: z.number().describe("Answers that replace the guess or leave the field out"),
});

const checkSchema = z.object({
  rule: z.string().nullable().describe("Null for the labels of `tool`"),
  tool: toolSchema,
  approved: z.number(),
  quick: z.number().describe(`Of those approved, within ${QUICK_SECONDS} seconds`),
  refused: z.number().describe("Rejected, changed or answered with no"),
  suspect: z.boolean().describe("Decided often, never refused, and nearly always quickly"),
});

/** About the executions that were submitted in the period. Each ranking is cut off, with the largest first. */
export const reportSchema = z
  .object({
    timeZone: z.string(),
    courses: coursesSchema,
    neededPerson: coursesSchema.describe(
      "Of those, the calls that a person answered or signed, or that were last judged pending",
    ),
    days: z.array(z.object({ day: z.iso.date(), courses: coursesSchema })).describe("Those with calls, oldest first"),
    reasons: z.array(whySchema),
    tools: z.array(
      z.object({ tool: toolSchema, calls: z.number(), stopped: z.number(), topReason: heldSlotSchema.nullable() }),
    ),
    slots: z.array(heldSlotSchema),
    rules: z.array(z.object({ rule: z.string(), held: z.number(), blocked: z.number() })),
    waits: z.array(z.object({ withinSeconds: z.number().nullable(), count: z.number() })),
    guesses: guessesSchema.extend({ slots: z.array(guessesSchema.extend({ tool: toolSchema, slot: z.string() })) }),
    checks: z.array(checkSchema).describe("What people did with the approvals that rules and labels asked for"),
  })
  .meta({ id: "Report" });
export type Report = z.infer<typeof reportSchema>;

export function callsIn(courses: Courses, among: readonly Course[] = COURSES): number {
  return among.reduce((sum, course) => sum + courses[course], 0);
}
