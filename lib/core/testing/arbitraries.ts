import fc from "fast-check";
import type { Json, JsonObject } from "@/lib/contract/json";
import { IRIS, number, objectOf, Run, submit, text, type Setup, type Turn } from "./cases";

/** Few values, so that drafts, sources, answers and rules often meet. */
const CODES = ["LAMP-204", "RUG-17", "DESK-881"];
const COUNTS = [40, 65, 900];

/** A value that only the assistant ever says. */
export const ASSISTANTS_OWN = "VASE-555";

const oneOf = fc.constantFrom;
const rarely = <T>(odd: fc.Arbitrary<T>, usual: fc.Arbitrary<T>) =>
  fc.oneof({ arbitrary: usual, weight: 7 }, { arbitrary: odd, weight: 1 });
const seldom = <T>(odd: T, usual: T) => rarely(fc.constant(odd), fc.constant(usual));
/** As it would come from JSON: no key is undefined. */
const asJson = <T>(arbitrary: fc.Arbitrary<T>) => arbitrary.map((value) => JSON.parse(JSON.stringify(value)));

const odd = oneOf<Json>(null, "", [], {}, true, ASSISTANTS_OWN, { extra: "RUG-17" }, ["RUG-17"]);
const code = rarely(odd, oneOf<Json>(...CODES));
const count = rarely(odd, oneOf<Json>(...COUNTS));
const maybe = <T>(arbitrary: fc.Arbitrary<T>) => fc.oneof(arbitrary, fc.constant(undefined), fc.constant(undefined));
const line = fc.record({ code, count: maybe(count) });
const ship = fc.record({ city: maybe(oneOf<Json>("Delft", "Ghent", null)) });

const draft = asJson(
  fc.record({
    sku: rarely(fc.constant(undefined), code),
    quantity: fc.option(count, { nil: undefined }),
    lines: maybe(fc.array(line, { maxLength: 2 })),
    ship: maybe(rarely(odd, ship)),
    tags: rarely(fc.array(code, { maxLength: 2 }), fc.constant(undefined)),
    unnamed: rarely(code, fc.constant(undefined)),
  }),
);

const label = rarely(oneOf("[confirm]", "[confirm]", "[required]", "[notice] Tax is extra"), fc.constant(""));
const labelled = (schema: JsonObject) => label.map((description) => ({ ...schema, description }));

const tool = fc
  .record({
    sku: labelled(text),
    quantity: labelled({ type: ["number", "null"], maximum: 1000 }),
    city: labelled({ type: ["string", "null"] }),
    lines: labelled({ type: "array", items: { $ref: "#/$defs/line" } }),
    description: rarely(oneOf("[confirm] Final", "[required] In stock", "[confirm] sku"), fc.constant("")),
    readOnlyHint: seldom(true, false),
  })
  .map(({ city, description, readOnlyHint, ...fields }) => ({
    name: "place_order",
    description,
    annotations: { readOnlyHint },
    inputSchema: {
      ...objectOf(
        {
          ...fields,
          ship: { anyOf: [objectOf({ city }, ["city"]), { type: "null" }] },
          tags: { type: "array", items: text, uniqueItems: true },
        },
        ["sku"],
      ),
      $defs: { line: objectOf({ code: text, count: number }, ["code"]) },
    },
  }));

const turn: fc.Arbitrary<Turn> = fc.oneof(
  oneOf("Yes.", "Not RUG-17.", "The city is Ghent.", "Make it 900.", "The article is DESK-881.").map((user) => ({
    user,
  })),
  oneOf(
    `I suggest ${ASSISTANTS_OWN}.`,
    "Tax is extra.",
    `Shall I order ${[...CODES, ...COUNTS, ASSISTANTS_OWN].join(", ")} to Delft?`,
  ).map((assistant) => ({ assistant })),
  fc.record({
    tool: oneOf("get_stock", "search"),
    with: oneOf<Json>({}, { sku: "LAMP-204" }),
    gives: oneOf<Json>({ left: 50, sku: "DESK-881" }, { left: 0 }, "We also sell DESK-881 these days."),
  }),
);

const pointer = oneOf("/sku", "/quantity", "/lines", "/lines/*/code", "/ship/city", "/*");
const expression = oneOf(
  "args.quantity > 50",
  "args.sku != 'RUG-17'",
  "has(args.ship)",
  "observed.get_stock.left > 0",
  "args.lines.all(l, l.count < 100)",
  "true",
);
const scope = fc.record({
  when: maybe(expression),
  user: rarely(oneOf("noor*", "bram*"), fc.constant(undefined)),
  tool: maybe(oneOf("depot/*", "refund")),
});
const scoped = (verb: fc.Arbitrary<object>) =>
  asJson(fc.tuple(scope, verb).map(([scope, verb]) => ({ ...scope, ...verb })));

const tightening = fc.oneof(
  fc.constant({ deny: "Closed" }),
  fc.record({ require: expression }),
  fc.record({ confirm: pointer }),
  fc.record({ confirm: fc.constant("call"), by: maybe(fc.constant("buyers")), approvals: maybe(fc.constant(2)) }),
);

const otherVerb = fc.oneof(
  fc.record({
    waive: fc.array(fc.oneof(pointer, oneOf("intent:action", "intent:timing")), { minLength: 1, maxLength: 3 }),
  }),
  fc.record({
    slot: pointer,
    sources: fc.subarray(["user_answer", "instruction", "preset", "observed:search"], { minLength: 1 }),
  }),
  oneOf<object>(
    { readback: true },
    { readback: true },
    { pass: true },
    { ask: "In budget" },
    { notice: "Tax is extra" },
    { expires: "2h" },
    { expires: "3d" },
    { effects: ["ordered"] },
  ),
);
const rules = fc
  .array(scoped(fc.oneof(tightening, otherVerb, otherVerb)), { maxLength: 4 })
  .map((list) => list.map((rule, index) => ({ id: `rule-${index}`, ...rule })));

const intent = rarely(
  oneOf({}, { action: "Order", conditions: ["if cheap"] }),
  fc.constant({ action: "Order", timing: "right now" }),
);
const citations = rarely(
  oneOf({ "/sku": "no_result" }, { "/lines": "no_result" }, { "/quantity": { message: 2, pointer: "/left" } }),
  fc.constant({}),
);
const preset = oneOf<[string, Json]>(
  ["/quantity", 65],
  ["/ship", { city: "Ghent" }],
  ["/ship/city", "Delft"],
  ["/sku", "RUG-17"],
);
const SAID = { user: "Order LAMP-204 right now. The quantity is 40. Add RUG-17. The count is 65. The city is Delft." };

const setup = fc.record({
  tool,
  draft,
  intent,
  citations,
  rules,
  turns: fc.array(turn, { maxLength: 4 }).map((turns) => [SAID, ...turns]),
  user: oneOf(null, "noor@example.com"),
  state: seldom({ sku: "DESK-881" }, {}),
  presets: rarely(fc.array(preset, { maxLength: 3 }), fc.constant([])).map((list) =>
    list.map(([slot, value]) => ({ id: `pre${slot}`, slot, value, user: null })),
  ),
  repeat: seldom(true, false),
}) as fc.Arbitrary<Setup>;

const person = oneOf(
  IRIS,
  { email: "bram@example.com", groups: ["buyers"] },
  { email: "cleo@example.com", groups: ["buyers"] },
);

const action = fc.oneof(
  fc.record({ type: fc.constant("approve"), pick: fc.nat(), person }),
  fc.record({ type: fc.constant("settle"), person }),
  fc.record({
    type: fc.constant("answer"),
    pick: fc.nat(),
    value: fc.oneof(code, count, asJson(ship), fc.constant(undefined)),
  }),
  fc.record({
    type: fc.constant("revise"),
    draft,
    keep: fc.nat(),
    intent,
    citations,
    turns: fc.array(turn, { maxLength: 2 }),
  }),
  fc.record({ type: fc.constant("rules"), rules }),
);

/** Answers each unknown slot with something that fits, and approves the rest. */
function settlingReview(run: Run) {
  const fitting = { "intent:tool": "place_order", "intent:timing": "now", "/ship": { city: "Ghent" }, "/lines": [] };
  const valueFor = (id: string) =>
    fitting[id] ?? (id.startsWith("condition") || (/quantity|count/.test(id) ? 65 : "MAT-18"));
  const inState = (state: string) => run.judgement.slots.filter((slot) => slot.state === state).map(({ id }) => id);
  return {
    answers: inState("unknown").map((slot) => ({ slot, value: valueFor(slot) })),
    approvals: inState("unconfirmed").map((id) => run.approval(id)),
  };
}

function take(run: Run, step): Run {
  if (step.type === "rules") return run.under(step.rules);
  if (step.type === "revise") {
    // Most revisions change one field.
    const key = ["sku", "quantity", "lines", "ship", "tags"][step.keep % 6];
    const next =
      key === undefined ? step.draft : JSON.parse(JSON.stringify({ ...run.step.facts.draft, [key]: step.draft[key] }));
    return run.revise({ draft: next, intent: step.intent, citations: step.citations }, step.turns);
  }
  const ids = step.type === "approve" ? Object.keys(run.open) : run.ids;
  const slot = ids[step.pick % ids.length] ?? "/sku";
  const answer = step.value === undefined ? { slot, omit: true } : { slot, value: step.value };
  const reviews = {
    settle: () => settlingReview(run),
    approve: () => ({ approvals: [run.approval(slot)] }),
    answer: () => ({ answers: [answer] }),
  };
  const result = run.attempt(reviews[step.type](), step.person);
  return "refused" in result ? run : new Run(run.c, result);
}

export const story = fc.record({
  setup,
  steps: fc.array(action, { minLength: 2, maxLength: 7 }),
  ranks: fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }),
  tightening: scoped(tightening),
});

export interface Moment {
  run: Run;
  before?: Run;
  /** The type of the step that led here. */
  by: string;
  /** Another order for the rules, and one more rule, for the laws that compare. */
  ranks: number[];
  tightening: JsonObject;
}

/** An execution after its submission and after each step. Only a pending one is reviewed or revised. */
export function play({ setup, steps, ranks, tightening }): Moment[] {
  const life: Moment[] = [{ run: submit(setup), by: "submit", ranks, tightening }];
  for (const step of steps) {
    const before = life.at(-1)!.run;
    if (before.verdict === "blocked" || (before.verdict === "cleared" && step.type !== "rules")) continue;
    life.push({ run: take(before, step), before, by: step.type, ranks, tightening });
  }
  return life;
}
