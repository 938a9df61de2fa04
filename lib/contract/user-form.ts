import { z } from "zod";
import { statusSchema, type Status } from "./execution";
import { fieldSchema } from "./form";
import { jsonSchema } from "./json";
import { slotSchema } from "./slot";
import { instantSchema } from "./text";

export const userLinkSchema = z
  .object({
    url: z.string().describe("For the host to show or send to the user. Its token follows the #"),
    expiresAt: instantSchema.describe("When the call expires as it now stands. The link ends when the call does"),
  })
  .meta({ id: "UserLink" });
export type UserLink = z.infer<typeof userLinkSchema>;

const detailSchema = z.object({
  slot: z.string(),
  group: z.string().optional().describe("The row or object that it is part of"),
  label: z.string(),
  text: z.string(),
});
/** One line of a summary. */
export type Detail = z.infer<typeof detailSchema>;

const choiceSchema = z.object({
  value: jsonSchema,
  label: z.string(),
  note: z.string().optional().describe("What tells it from the others"),
});
export type Choice = z.infer<typeof choiceSchema>;

const userSlotSchema = slotSchema.pick({ id: true, kind: true, state: true, secret: true, masked: true }).extend({
  question: z.string().optional().describe("Present where the user may answer"),
  field: fieldSchema.pick({ name: true, title: true, schema: true, required: true }).optional(),
  choices: z
    .array(choiceSchema)
    .optional()
    .describe("The records, or the few members of an enum, among which the user picks"),
  value: jsonSchema.optional().describe("Present where the user may approve: send it back with the approval"),
  text: z.string().optional().describe("What a notice, or a provider's confirmation, tells the user"),
});
export type UserSlot = z.infer<typeof userSlotSchema>;

/** All that the holder of a link may know. Of a call that is no longer open, that is its status. */
export const userFormSchema = z
  .object({
    status: statusSchema,
    judgement: z.number(),
    language: z.string(),
    words: z.custom<PageWords>().describe("The texts of the page, in that language"),
    summary: z.string(),
    action: z.string(),
    details: z.array(detailSchema).describe("The summary's lines"),
    slots: z.array(userSlotSchema).describe("The open slots that concern the user"),
    waitsForStaff: z.boolean().describe("Something is open that the user cannot settle"),
  })
  .meta({ id: "UserForm" });
export type UserForm = z.infer<typeof userFormSchema>;

/** Why the page has nothing to ask. */
export type Standing = Exclude<Status, "rejected" | "running">;

/** The words of the user's page, which each language pack has. */
export interface PageWords {
  aboutToHappen: string;
  askTitle: string;
  askLead: string;
  approveTitle: string;
  approveLead: string;
  send: string;
  sendLead: string;
  approve: string;
  staffFollows: string;
  decline: string;
  now: string;
  later: string;
  leaveOut: string;
  ticks: Record<"call" | "repeat" | "value" | "intent" | "notice", string>;
  faults: Record<"unanswered" | "unticked" | "unfit" | "changed" | "notSent", string>;
  /** For a number that is out of range, by the schema's keyword. Each has a `{limit}`. */
  bounds: Record<"minimum" | "maximum" | "exclusiveMinimum" | "exclusiveMaximum", string>;
  standings: Record<Standing, { title: string; text: string }>;
  inputs: InputWords;
}

/** For the inputs that the page shares with the console. */
type InputWords = Record<
  | "yourAnswer"
  | "choose"
  | "yes"
  | "no"
  | "optional"
  | "addRow"
  | "fillIn"
  | "addField"
  | "fieldName"
  | "fieldValue"
  | "remove"
  | "kindOfValue"
  | "ownZone"
  | "givenZone"
  | "noZone"
  | "past",
  string
> & {
  kinds: Record<"choice" | "line" | "text" | "number" | "date" | "instant" | "record" | "rows", string>;
  faults: Record<"notNumber" | "ambiguousNumber" | "unsafeNumber" | "notInstant" | "noName" | "sameName", string>;
};
