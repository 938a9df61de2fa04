import { z } from "zod";
import { pointerSchema } from "@/lib/contract/pointer";
import { SOURCES } from "@/lib/contract/slot";
import { handleSchema } from "@/lib/contract/text";
import { compileExpression } from "./compile-expression";
import { didYouMean } from "./did-you-mean";

export const OBSERVED_BY = "observed:";

const INTENT_SLOTS = ["intent:tool", "intent:action", "intent:timing"];
const BUILT_IN = /^(schema|repeat|revision|(required|confirm|notice|intent)-\d+)$/;
const UNITS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const MAX_DAYS = 365;

const text = z
  .string("Expected a text")
  .trim()
  .min(1, "Expected a text that is not empty")
  .max(2000, "Expected at most 2,000 characters")
  .refine((value) => value.isWellFormed(), "Expected valid Unicode");

const onlyTrue = z.literal(true, "Expected true. To switch the rule off, remove it");

function listOf<Item extends z.ZodType<string>>(item: Item): z.ZodType<string[]> {
  const list = z.array(item).min(1, "Expected at least one item").max(200, "Expected at most 200 items");
  return z.preprocess((value) => (Array.isArray(value) ? value : [value]), list);
}

/** A text for which `faultOf` finds nothing to say. */
function checked(faultOf: (value: string) => string | null): z.ZodType<string> {
  return text.superRefine((value, context) => {
    const message = value === "" ? null : faultOf(value);
    if (message !== null) context.addIssue({ code: "custom", message });
  });
}

function pointerOr(...words: string[]): z.ZodType<string> {
  return checked((value) => {
    if (words.includes(value)) return null;
    if (pointerSchema.safeParse(value).success) {
      if (value.endsWith("/"))
        return `"${value}" ends in a slash. A pointer covers all under it, and "/*" is every field`;
      return value.split("/").some((segment) => segment !== "*" && segment.includes("*"))
        ? `In "${value}", * must stand for a whole segment, as in "/items/*/sku"`
        : null;
    }
    const others = words.map((word) => `, or "${word}"`).join("");
    const advice = didYouMean(value, [...words, ...(/^[\w.]+$/.test(value) ? [`/${value.replaceAll(".", "/")}`] : [])]);
    return `Expected a pointer such as "/amount"${others}.${advice}`;
  });
}

const source = checked((value) => {
  const isSource = SOURCES.some((name) => name === value) || (value.startsWith(OBSERVED_BY) && value !== OBSERVED_BY);
  const advice = didYouMean(value, SOURCES);
  return isSource
    ? null
    : `"${value}" is not a source.${advice} The sources are ${SOURCES.join(", ")} and observed:TOOL`;
});

const expression = text.transform((value, context) => {
  const compiled = compileExpression(value);
  if (!("fault" in compiled)) return compiled;
  context.addIssue({ code: "custom", message: `The expression is not valid: ${compiled.fault}` });
  return z.NEVER;
});

const DURATION = 'Expected a whole number with s, m, h or d, such as "4h"';
const period = z
  .string(DURATION)
  .regex(/^[1-9]\d{0,8}[smhd]$/, DURATION)
  .transform((value) => ({ text: value, milliseconds: Number.parseInt(value, 10) * (UNITS[value.slice(-1)] ?? 0) }))
  .refine(({ milliseconds }) => milliseconds <= MAX_DAYS * 86_400_000, `Expected at most ${MAX_DAYS}d`);
const duration = period.transform(({ milliseconds }) => milliseconds);

const LIMIT = "Expected { count: 1 } or { sum: /amount, max: 200 }, with per and within if you need them";
const COUNT = "Expected a whole number of calls, from 1. To allow none, use deny";
const MAX = "Expected max to be a number that is not negative";
const limitFields = {
  count: z.int(COUNT).min(1, COUNT).optional(),
  sum: pointerOr().optional(),
  max: z.number(MAX).min(0, MAX).optional(),
  per: listOf(
    pointerOr("user", "agent", "conversation").refine((key) => !key.includes("*"), "A key in per cannot have a *"),
  ).default([]),
  within: period.optional(),
};

const limit = z
  .strictObject(limitFields, {
    error: (issue) => {
      const [key] = issue.code === "unrecognized_keys" ? issue.keys : [];
      return key ? `"${key}" is not a key of a limit.${didYouMean(key, Object.keys(limitFields))} ${LIMIT}` : LIMIT;
    },
  })
  .refine(({ count, sum, max }) => (count === undefined ? sum && max !== undefined : (sum ?? max) === undefined), LIMIT)
  .transform(({ count, max, ...rest }) => ({ ...rest, max: count ?? max ?? 0 }));

const APPROVALS = "Expected a whole number of people, from 1 to 20";

const group = z.string("Expected the name of one group").pipe(handleSchema);

const ESCALATE = "Expected { after: 1h, to: GROUP }";

/** The keys that say what a rule does. The compiler asks for a row in verbs.ts for each. */
export const verbFields = {
  confirm: listOf(pointerOr("call")).refine(
    (list) => list.length === 1 || !list.includes("call"),
    '"call" cannot be in a list with pointers: it covers every value',
  ),
  require: expression,
  limit,
  ask: text,
  readback: onlyTrue,
  deny: text,
  notice: text,
  sources: listOf(source),
  waive: listOf(pointerOr(...INTENT_SLOTS)),
  chosen: listOf(pointerOr()),
  pass: onlyTrue,
  intent: z.literal("lookup", 'Expected "lookup". To switch the rule off, remove it'),
  ignore: listOf(pointerOr()),
  repeatable: onlyTrue,
  languages: z.literal("any", 'Expected "any". To hold calls in other languages, remove the rule'),
  effects: listOf(text),
  expires: duration,
  team: group,
  secret: listOf(pointerOr()),
};

/** The keys that go only with the verbs that name them. */
export const companionFields = {
  by: group,
  escalate: z.strictObject({ after: duration, to: group }, ESCALATE),
  approvals: z.int(APPROVALS).min(1, APPROVALS).max(20, APPROVALS),
  requester: z.literal(false, "Expected false. To let the requester approve, leave it out"),
  covers: text,
  otherwise: z.literal("ask", 'Expected "ask". To block the call, leave it out'),
  slot: listOf(pointerOr()),
  check: z.literal("links", 'Expected "links". To check nothing in the text, leave it out'),
};

const scopeFields = { tool: listOf(text), agent: listOf(text), user: listOf(text), when: expression };

/** Each key of a rule by itself. Which keys go together is checked in read-rule.ts. */
export const ruleFieldsSchema = z.object({
  id: z
    .string("Each rule needs an id: a short name, such as large-payment")
    .pipe(handleSchema)
    .refine((id) => !BUILT_IN.test(id), "Paraaf has a slot of this name itself. Choose another id"),
  ...z.object({ because: text, ...scopeFields, ...verbFields, ...companionFields }).partial().shape,
});

export type RuleFields = z.infer<typeof ruleFieldsSchema>;
