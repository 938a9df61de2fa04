import { z } from "zod";
import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";
import { leavesOf, toPointer } from "@/lib/contract/pointer";

/** The one field that the model sees beside the tool's own. It never reaches the tool. */
export const ANNEX_FIELD = "paraaf";

const slot = z.string().describe('A field as a JSON Pointer, such as "/amount"');

const annexSchema = z
  .strictObject({
    intent: z.strictObject({
      action: z.string().optional().describe("The user's exact words for the action"),
      timing: z
        .string()
        .optional()
        .describe('The user\'s exact words for when, such as "right now" or "yes, go ahead"'),
      effect: z.string().optional().describe("Which of the effects that the description lists is meant"),
      candidates: z.array(z.string()).optional().describe("Other tools that could also be meant"),
      conditions: z.array(z.string()).optional().describe('The user\'s exact words for each "only if"'),
    }),
    citations: z.array(
      z.strictObject({ slot, quote: z.string().describe("The exact words in which its value stands") }),
    ),
    no_result: z.array(slot).describe("The fields for which you looked and found nothing"),
    remember: z
      .array(z.strictObject({ slot, quote: z.string().describe("The user's exact words of consent") }))
      .describe("Values that the user asked you to save for next time"),
    execution: z.string().describe("To go on with a call that was held: its id. Leave it out for a new call"),
  })
  .partial();
export type Annex = z.infer<typeof annexSchema>;

export function annexJsonSchema(remember: boolean): JsonObject {
  const offered = remember ? annexSchema : annexSchema.omit({ remember: true });
  const { $schema, ...schema } = z.toJSONSchema(offered);
  return { ...(schema as JsonObject), description: "What the user asked for, and where the values stand" };
}

/** Models write null or "" for what they mean to leave out. */
function withoutBlanks(value: Json): Json {
  if (!isJsonObject(value)) return value;
  const given = Object.entries(value).filter(([, child]) => child !== null && child !== "");
  return Object.fromEntries(given.map(([key, child]) => [key, withoutBlanks(child)]));
}

/** Once parsed, a long id looks like any other number, and the server could not tell that digits were lost. */
export function roundedNumber(draft: JsonObject): string | undefined {
  const leaf = leavesOf(draft).find(
    ({ value }) => typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER,
  );
  return leaf && `At ${leaf.pointer}: This number is too long to be read exactly. Send it as a string.`;
}

function parseArguments(text: string): unknown {
  try {
    return text.trim() === "" ? {} : JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** An annex that cannot be read is a fault, and is not dropped: it may hold a condition that the user set. */
export function splitInput(raw: unknown): { draft: JsonObject | null; annex: Annex; fault?: string } {
  const input = typeof raw === "string" ? parseArguments(raw) : raw;
  if (!isJsonObject(input)) return { draft: null, annex: {}, fault: "The arguments must be a JSON object." };
  const { [ANNEX_FIELD]: given, ...draft } = input;
  const parsed = annexSchema.safeParse(withoutBlanks(given ?? {}));
  if (parsed.success) return { draft, annex: parsed.data, fault: roundedNumber(draft) };
  const faults = parsed.error.issues.map(({ path, message }) => `At ${toPointer([ANNEX_FIELD, ...path])}: ${message}.`);
  return { draft, annex: {}, fault: faults.join(" ") };
}
