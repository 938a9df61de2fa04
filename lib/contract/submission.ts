import { z } from "zod";
import { jsonObjectSchema, jsonSchema } from "./json";
import { LIMITS } from "./limits";
import { pointerSchema } from "./pointer";
import { nameSchema } from "./text";

const quoteSchema = z.string().max(10_000);

export const intentSchema = z.strictObject({
  action: quoteSchema.optional().describe("What the user calls the action: a quote"),
  timing: quoteSchema.optional().describe("When the user wants it: a quote"),
  effect: z.string().max(256).optional(),
  candidates: z.array(z.string().max(256)).max(100).optional().describe("The tools that could do the job"),
  conditions: z.array(quoteSchema).max(100).optional().describe("Conditions that the user set: quotes"),
});
export type Intent = z.infer<typeof intentSchema>;

const messageIndex = z.int().nonnegative();
export const citationSchema = z.union(
  [
    z.strictObject({ message: messageIndex, quote: z.string() }),
    z.strictObject({ message: messageIndex, pointer: pointerSchema }),
    z.literal("no_result"),
  ],
  'A citation is {"message", "quote"}, {"message", "pointer"} or "no_result"',
);
export type Citation = z.infer<typeof citationSchema>;

const citationsSchema = z.record(z.string(), citationSchema);
export type Citations = z.infer<typeof citationsSchema>;

const messagesSchema = z.array(jsonObjectSchema).max(LIMITS.messages, `At most ${LIMITS.messages} messages`);

/** A check by trying it, remembered because building an Intl formatter is slow. */
function acceptedBy(attempt: (text: string) => unknown): (text: string) => boolean {
  const accepted = new Set<string>();
  return (text) => {
    if (accepted.has(text)) return true;
    try {
      attempt(text);
    } catch {
      return false;
    }
    if (accepted.size < 1000) accepted.add(text);
    return true;
  };
}

export const localeSchema = z.string().refine(
  acceptedBy((locale) => new Intl.Locale(locale)),
  'Expected a BCP 47 tag, such as "en-GB"',
);
export const timeZoneSchema = z.string().refine(
  acceptedBy((timeZone) => new Intl.DateTimeFormat("en", { timeZone })),
  'Expected an IANA time zone, such as "Europe/Amsterdam"',
);

// Strict, because a misspelt `conversation` or `user` would silently switch a safeguard off.
export const submissionSchema = z
  .strictObject({
    tool: nameSchema.describe("A name, or provider/name"),
    arguments: jsonObjectSchema,
    messages: messagesSchema.nullish(),
    intent: intentSchema.nullish(),
    citations: citationsSchema.nullish(),
    user: nameSchema.nullish(),
    conversation: nameSchema.nullish(),
    state: jsonObjectSchema.nullish(),
    locale: localeSchema.nullish(),
    timeZone: timeZoneSchema.nullish(),
    shadow: z.boolean().optional().describe("Record the verdict only: never queued, never claimable"),
    delegated: z.boolean().optional().describe("Its user messages are another agent's brief: no source, no request"),
  })
  .meta({ id: "Submission" });
export type Submission = z.infer<typeof submissionSchema>;

export const callSchema = submissionSchema
  .extend({
    arguments: jsonObjectSchema.optional().describe("Left out, the execution that is named keeps its own"),
    callId: z
      .string()
      .max(10_000)
      .optional()
      .describe("The model's id for the call, or empty. With it, a replayed step finds its execution again"),
    execution: z
      .string()
      .max(256)
      .regex(/^[^\0]*$/)
      .optional()
      .describe("The execution that the model means to go on with"),
    unheard: z
      .array(z.string())
      .max(1000)
      .optional()
      .describe("Executions whose ending the model has not heard: a retry of one gets it, however it has ended"),
  })
  .meta({ id: "Call" });
export type Call = z.infer<typeof callSchema>;

// Not strict, since a claim has always been taken with any body.
export const claimRequestSchema = z
  .object({
    messages: messagesSchema.nullish().describe("Appended to the conversation, and judged first"),
    history: messagesSchema.nullish().describe("The whole conversation, of which what is new is appended"),
  })
  .nullish();
export type ClaimRequest = z.infer<typeof claimRequestSchema>;

export const revisionSchema = z.strictObject({
  arguments: jsonObjectSchema.optional(),
  intent: intentSchema.optional(),
  citations: citationsSchema.optional(),
  messages: messagesSchema.optional().describe("Appended to the conversation"),
});
export type Revision = z.infer<typeof revisionSchema>;

export const outcomeReportSchema = z.strictObject({
  status: z.enum(["succeeded", "failed"]),
  result: jsonSchema.optional(),
});
export type OutcomeReport = z.infer<typeof outcomeReportSchema>;
