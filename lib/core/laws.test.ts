import { Ajv2020 } from "ajv/dist/2020.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { sameJson } from "@/lib/contract/json";
import { leavesOf, valueAt } from "@/lib/contract/pointer";
import { isOpen } from "@/lib/contract/slot";
import { judge } from "./judge";
import { isAtOrUnder, isPointer } from "./pointers";
import { rememberByText } from "./remember";
import { rejudge } from "./steps/rejudge";
import { ASSISTANTS_OWN, play, story, type Moment } from "./testing/arbitraries";
import { rulesOf, type Run } from "./testing/cases";

const SETTINGS = { seed: 20310506, numRuns: 1000 };

/** Played once, for all the laws. */
const lives = fc.sample(story, SETTINGS).map(play);

/** `check` returns whether the law was put to the test, so that a law cannot hold for want of cases. */
function law(name: string, check: (now: Run, moment: Moment) => boolean) {
  const timesTested = (life: Moment[]) => life.filter((moment) => check(moment.run, moment)).length;
  test(
    name,
    () => {
      let tested = 0;
      try {
        for (const life of lives) tested += timesTested(life);
      } catch (error) {
        // The same stories again, to shrink the one that fails.
        fc.assert(
          fc.property(story, (story) => void timesTested(play(story))),
          SETTINGS,
        );
        throw error;
      }
      expect(tested).toBeGreaterThan(20);
    },
    240_000,
  );
}

const valueSlots = ({ judgement }: Run) => judgement.slots.filter(({ kind }) => kind === "value");
const standing = ({ step }: Run) => step.facts.approvals.filter(({ voidedAt }) => voidedAt === null);
const plainValidator = rememberByText(1000, (schema) =>
  new Ajv2020({ strict: false, meta: false, validateSchema: false }).compile(JSON.parse(schema)),
);

law("nothing clears with an open slot, or short of an approval", ({ verdict, judgement }) => {
  if (verdict !== "cleared") return false;
  for (const slot of judgement.slots) {
    expect(isOpen(slot) || slot.state === "unmet").toBe(false);
    if (slot.approval && !slot.approval.readback)
      expect(slot.approval.approvedBy.length).toBeGreaterThanOrEqual(slot.approval.needed);
  }
  return true;
});

law("no value of a cleared call lacks a source or a waiver", (run) => {
  if (run.verdict !== "cleared" || !run.ids.includes("intent:action")) return false;
  for (const slot of valueSlots(run)) {
    expect(slot.source ?? slot.reasons[0]?.code).toBeDefined();
    expect(valueAt(run.judgement.arguments, slot.id)).toEqual(slot.value);
  }
  for (const { pointer, value } of leavesOf(run.judgement.arguments)) {
    const isEmptied = standing(run).some(({ kind, slot }) => kind === "omission" && isAtOrUnder(slot, pointer));
    expect(value === null || isEmptied || run.ids.some((id) => isAtOrUnder(pointer, id))).toBe(true);
  }
  return true;
});

law("what clears fits the schema, by a validator of its own", ({ verdict, judgement, c }) => {
  if (verdict === "cleared")
    expect(plainValidator(JSON.stringify(c.tool!.definition.inputSchema))(judgement.arguments)).toBe(true);
  return verdict === "cleared";
});

law("the arguments hold no value of an unknown slot", (run) => {
  const unknown = valueSlots(run).filter(({ state }) => state === "unknown");
  for (const { id, value } of unknown)
    expect([value, valueAt(run.judgement.arguments, id) ?? null]).toEqual([undefined, null]);
  return unknown.length > 0;
});

law("assistant text never gives a value slot its value or source", (run) => {
  for (const { value, source, location, answeredBy } of valueSlots(run)) {
    if (value === ASSISTANTS_OWN && answeredBy === undefined) expect(source).toBeNull();
    if (location && "message" in location)
      expect(["user", "result"]).toContain(run.c.conversation[location.message]?.kind);
  }
  const wasSaid = run.c.conversation.some((block) => block.kind === "assistant" && block.text.includes(ASSISTANTS_OWN));
  return wasSaid && valueSlots(run).some(({ draft }) => draft === ASSISTANTS_OWN);
});

law("a changed value never keeps its approval, and a void one stays on record", (run, { before }) => {
  for (const { kind, slot, value } of standing(run))
    if (kind === "approval") expect(run.slot(slot).value).toEqual(value);
  const earlier = before?.step.facts.approvals ?? [];
  earlier.forEach((approval, position) => {
    expect(run.step.facts.approvals[position]).toMatchObject({
      ...approval,
      voidedAt: approval.voidedAt ?? expect.toBeOneOf([null, expect.any(String)]),
    });
  });
  return earlier.some(({ voidedAt }, position) => voidedAt !== run.step.facts.approvals[position]?.voidedAt);
});

law("after a review, a revision that changes a known value goes back to a person", (run, { before, by }) => {
  if (by !== "revise" || before!.step.facts.approvals.length === 0) return false;
  const changed = valueSlots(before!).some(
    ({ id, value }) => value !== undefined && !sameJson(value, valueAt(run.judgement.arguments, id)),
  );
  if (changed) expect(run.ids).toContain("confirm:revision");
  return changed;
});

law("while a person's answer stands, nothing else runs in its place", (run) => {
  const answers = standing(run).filter(({ kind, slot }) => kind !== "approval" && isPointer(slot));
  for (const { kind, slot, value } of run.verdict === "cleared" ? answers : []) {
    expect(valueAt(run.judgement.arguments, slot)).toEqual(kind === "answer" ? value : undefined);
  }
  return run.verdict === "cleared" && answers.length > 0;
});

law("the same input gives the same judgement, and every stored step replays to itself", (run) => {
  const stored = JSON.stringify({ facts: run.step.facts, tool: run.c.tool, conversation: run.c.conversation });
  const copy = JSON.parse(stored);
  expect(JSON.stringify(rejudge({ ...run.c, ...copy }))).toBe(JSON.stringify(run.step));
  expect(JSON.stringify(copy)).toBe(stored);
  return run.step.facts.approvals.length > 0;
});

law("the order of rules never matters", (run, { ranks }) => {
  const { rules } = run.c.rules;
  const shuffled = ranks.flatMap((position) => rules[position] ?? []);
  expect(judge({ ...run.current, rules: { rules: shuffled } })).toEqual(run.judgement);
  return run.judgement.rules.length > 1 && shuffled[0] !== rules[0];
});

law("adding a deny, a require or a confirm never clears a call that was not cleared", (run, { tightening }) => {
  if (run.verdict === "cleared") return false;
  const rules = [...run.c.rules.rules, ...rulesOf([{ id: "added", ...tightening }]).rules];
  expect(judge({ ...run.current, rules: { rules } }).verdict).not.toBe("cleared");
  return true;
});
