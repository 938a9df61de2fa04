import type { JsonObject } from "@/lib/contract/json";
import { isPointer } from "../pointers";
import type { companionFields, RuleFields, verbFields } from "./rule-fields";

/** The key that names a verb in a document. */
export type VerbKey = keyof typeof verbFields;
/** `confirm: call` is a verb of its own, under the same key as `confirm: [POINTER]`. */
export type Verb = VerbKey | "confirm_call";

type KeyOf<V extends Verb> = V extends VerbKey ? V : "confirm";

interface Row<V extends Verb> {
  /** A verb that decides how values are looked up reads the draft. The others read what would run. */
  reads: "draft" | "call";
  /** A scope that lacks data never loosens anything, so such a rule then does not apply. */
  loosens?: true;
  companions?: (keyof typeof companionFields)[];
  /** What the rule keeps of its fields. `pointers` are the value slots that it names. */
  action: (value: NonNullable<RuleFields[KeyOf<V>]>, fields: RuleFields) => object;
}

export const APPROVERS = ["by", "approvals", "requester", "escalate"] as const;

/** Who must approve a whole call. */
export type Approvers = Pick<RuleFields, (typeof APPROVERS)[number]>;

function approversIn({ by, approvals, requester, escalate }: RuleFields): Approvers {
  return { by, approvals, requester, escalate };
}

function exceptionIn(fields: RuleFields): Approvers | undefined {
  return fields.otherwise && approversIn(fields);
}

const TABLE = {
  confirm: { reads: "call", action: (pointers) => ({ pointers }) },
  confirm_call: { reads: "call", companions: [...APPROVERS], action: (_, fields) => approversIn(fields) },
  require: {
    reads: "call",
    companions: ["covers", "otherwise", ...APPROVERS],
    action: (expression, fields) => ({ expression, covers: fields.covers, otherwise: exceptionIn(fields) }),
  },
  limit: {
    reads: "call",
    companions: ["otherwise", ...APPROVERS],
    action: (limit, fields) => ({
      limit,
      otherwise: exceptionIn(fields),
      pointers: [limit.sum ?? "", ...limit.per].filter(isPointer),
    }),
  },
  ask: { reads: "call", action: (text) => ({ text }) },
  readback: { reads: "call", loosens: true, action: () => ({}) },
  deny: { reads: "call", action: (text) => ({ text }) },
  notice: { reads: "call", action: (text) => ({ text }) },
  sources: { reads: "draft", companions: ["slot"], action: (sources, { slot = [] }) => ({ sources, pointers: slot }) },
  waive: {
    reads: "draft",
    loosens: true,
    companions: ["check"],
    action: (slots, { check }) => ({ slots, check, pointers: slots.filter(isPointer) }),
  },
  chosen: { reads: "draft", action: (pointers) => ({ pointers }) },
  pass: { reads: "draft", loosens: true, action: () => ({}) },
  intent: { reads: "draft", loosens: true, action: () => ({}) },
  ignore: { reads: "draft", action: (pointers) => ({ pointers }) },
  languages: { reads: "call", loosens: true, action: () => ({}) },
  repeatable: { reads: "call", loosens: true, action: () => ({}) },
  effects: { reads: "call", action: (effects) => ({ effects }) },
  expires: { reads: "call", action: (milliseconds) => ({ milliseconds }) },
  team: { reads: "call", action: (group) => ({ group }) },
  secret: { reads: "draft", action: (pointers) => ({ pointers }) },
} satisfies { [V in Verb]: Row<V> };

export type Action = { [V in Verb]: { verb: V } & ReturnType<(typeof TABLE)[V]["action"]> }[Verb];

export const VERBS: { [V in Verb]: Row<V> } = TABLE;

export function keyOf(verb: Verb): VerbKey {
  return verb === "confirm_call" ? "confirm" : verb;
}

/** The verb as a document writes it. */
export function spellingOf(verb: Verb): string {
  return verb === "confirm_call" ? "confirm: call" : verb;
}

export function verbUnder(key: VerbKey, fields: JsonObject): Verb {
  return key === "confirm" && [fields.confirm].flat().includes("call") ? "confirm_call" : key;
}

export function actionOf(verb: Verb, fields: RuleFields): Action {
  const action = VERBS[verb].action as (value: unknown, fields: RuleFields) => object;
  return { verb, ...action(fields[keyOf(verb)], fields) } as Action;
}
