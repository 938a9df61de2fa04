import { expect, test } from "vitest";
import { statusSchema } from "@/lib/contract/execution";
import { feedbackFor } from "./feedback";
import { NOW, ORDER, submit } from "./testing/cases";

const feedback = (run, status = run.verdict) => feedbackFor(run.step, { status });

test("each status reads differently", () => {
  expect(new Set(statusSchema.options.map((status) => feedback(submit(), status))).size).toBe(
    statusSchema.options.length,
  );
});

test("a pending call says what is open, what to do and what to ask", () => {
  const said = feedback(submit({ draft: { sku: "DESK-881" }, rules: [{ id: "tax", notice: "Tax is extra" }] }));
  for (const part of ["has not run", "- /sku: No source", "Never guess", '"Tax is extra"', "tell me the SKU?"]) {
    expect(said).toContain(part);
  }
});

test("a model that invents a value is told that it may leave an optional one out", () => {
  expect(feedback(submit({ draft: { ...ORDER, remark: "guess" } }))).toContain("Leave out an optional field");
  expect(feedback(submit({ draft: { sku: "DESK-881", remark: "guess" } })).match(/Never guess/g)).toHaveLength(1);
});

test("where the user can settle a doubt, the model is not told that only a person can", () => {
  const said = feedback(submit({ draft: { sku: "DESK-881" }, turns: [{ user: "Order DESK-881 or DESK-882." }] }));
  expect(said).toContain("Add the user's reply in a revision");
  expect(said).not.toContain("Only a person");
});

test("the model is told why the user's words do not count, so that it can mend its draft", () => {
  const turns = [{ user: "Order DESK-881. Sorry, make that DESK-882." }];
  expect(feedback(submit({ draft: { sku: "DESK-881" }, turns }))).toContain("later changed it");
});

test("the model is told what a person changed, also after the call has run", () => {
  const run = submit({ draft: { ...ORDER, remark: "guess" } })
    .answer("/quantity", 4)
    .omit("/remark");
  expect(feedback(run, "succeeded")).toContain("- A person set /quantity to 4.\n- A person left out /remark.");
});

test("a refusal says why", () => {
  expect(feedback(submit({ rules: [{ id: "closed", deny: "The depot is closed" }] }))).toContain("The depot is closed");
  const rejection = { reason: "We have enough", by: "iris@example.com", at: NOW };
  expect(feedbackFor(submit().step, { status: "rejected", rejection })).toContain("We have enough");
});

test("it holds no preset's value and nothing of the host's state", () => {
  const run = submit({
    draft: { ...ORDER, remark: "guess" },
    presets: [{ id: "pre_1", slot: "/remark", value: "Vault 9", user: null }],
    state: { pin: "s3cret" },
    rules: [{ id: "pin", require: "args[state.pin] == 1" }],
  });
  expect(JSON.stringify(run.judgement.slots)).toMatch(/Vault 9.*s3cret/);
  expect(feedback(run)).not.toMatch(/Vault 9|s3cret/);
});

test("it stays short for a call with many open slots", () => {
  const said = feedback(submit({ draft: { ...ORDER, many: Array(500).fill("guess") } }));
  expect([said.includes("and 480 more"), said.length < 5000]).toEqual([true, true]);
});
