import { expect, test } from "vitest";
import { describeFields } from "../../checklist/describe-fields";
import { objectOf, submit, text, toolOf, type Turn } from "../../testing/cases";
import { indexConversation } from "../index-conversation";
import { recordsOfIds } from "./records-of-ids";

function found(draft, ...turns: Turn[]) {
  const tool = toolOf(objectOf(Object.fromEntries(Object.keys(draft).map((key) => [key, text]))));
  const { c, step } = submit({ tool, draft, turns });
  const index = indexConversation(c.conversation, step.facts);
  return recordsOfIds(step.judgement.slots, describeFields(tool, step), index);
}

const ASKED = { user: "Order it right now." };
const PARCEL = { parcel_id: "P-310" };

test.each([
  ["guessed", [ASKED, { tool: "find", gives: [{ parcel_id: "P-3100" }] }], false],
  ["typed by the user", [{ user: "Order P-310 right now." }, { tool: "find", gives: [] }], false],
  ["guessed with no lookup", [ASKED], false],
  ["in an error alone", [ASKED, { tool: "find", gives: "No parcel P-310", error: true }], false],
  ["in a bare list", [ASKED, { tool: "find", gives: ["P-310", "P-311"] }], true],
  ["in running text", [{ user: "Order P-310 right now." }, { tool: "read", gives: "Parcel P-310 is late." }], true],
])("an id that is %s has no record, and the form knows whether a result mentions it", (_how, turns, isMentioned) => {
  expect(found(PARCEL, ...turns)).toEqual({ records: [], unrecorded: [{ slot: "/parcel_id", isMentioned }] });
});

test("a guess that the agent looked up has its record", () => {
  const lookUp = { tool: "get_parcel", with: PARCEL, gives: { ...PARCEL, name: "Skis" } };
  expect(found(PARCEL, ASKED, lookUp)).toMatchObject({
    records: [{ slot: "/parcel_id", value: "P-310", location: { message: 2, pointer: "" } }],
    unrecorded: [],
  });
});

test("a reply that has neither the id nor a name is shown, and vouches for nothing", () => {
  expect(found(PARCEL, ASKED, { tool: "weigh", with: PARCEL, gives: { kilos: 4 } })).toMatchObject({
    records: [{ slot: "/parcel_id", location: { message: 2 } }],
    unrecorded: [{ slot: "/parcel_id", isMentioned: false }],
  });
});

test("no result is expected to hold a postcode, a text or an address that the user gave, unlike a guessed one", () => {
  const draft = { zip: "90210", reference: "Gate 4", to: "ann@example.com", cc: "bob@example.com", via: "DE44X" };
  const asked = { user: "Order it right now to zip 90210, Gate 4, for ann@example.com." };
  expect(found(draft, asked, { tool: "find", gives: [] }).unrecorded).toEqual([
    { slot: "/cc", isMentioned: false },
    { slot: "/via", isMentioned: false },
  ]);
});
