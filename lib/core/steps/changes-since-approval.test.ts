import { expect, test } from "vitest";
import { orderTool, submit, type Run } from "../testing/cases";
import { changesSinceApproval } from "./changes-since-approval";

const draft = { sku: "LAMP-204", quantity: 600, remark: "fragile" };
const turns = [{ user: "Order 600 of LAMP-204 right now, fragile, to Dock B." }];
const tool = orderTool({ dock: { type: "string" } }, { description: "[confirm] sku, quantity" });

/** Takes the steps in order: an object is a revision of the draft, and a function a review. */
function changesAfter(...steps) {
  let run = submit({ tool, draft, turns });
  const past = [{ judgement: run.judgement, isReview: false }];
  for (const step of steps) {
    const isReview = typeof step === "function";
    run = isReview ? step(run) : run.revise({ draft: step }, [{ user: `Make that ${step.quantity}.` }]);
    past.push({ judgement: run.judgement, isReview });
  }
  return changesSinceApproval(past);
}

const approve = (slot) => (run: Run) => run.approve(slot);
const [MORE, MOST] = [6000, 6001].map((quantity) => ({ ...draft, quantity }));

test("a second revision does not hide the first", () => {
  expect(changesAfter(approve("/quantity"), MORE, MOST).previous).toEqual({ "/quantity": 600 });
  expect(changesAfter(MORE, MOST).previous).toEqual({ "/quantity": 600 });
});

test("only an approval of that value moves what it is compared with", () => {
  expect(changesAfter(approve("/quantity"), MORE, approve("/sku"), MOST).previous).toEqual({ "/quantity": 600 });
  expect(changesAfter(approve("/sku"), MORE, approve("/quantity"), MOST).previous).toEqual({ "/quantity": 6000 });
});

test("a field that went and one that came are both named", () => {
  const { remark, ...rest } = draft;
  expect(changesAfter(approve("/quantity"), { ...rest, dock: "Dock B" })).toEqual({
    previous: {},
    added: ["/dock"],
    removed: { "/remark": remark },
  });
});

test("what a person changed is no change to be looked at", () => {
  const edits = [approve("/sku"), (run: Run) => run.omit("/remark"), (run: Run) => run.answer("/quantity", 5)];
  expect(changesAfter(...edits)).toEqual({ previous: {}, added: [], removed: {} });
});
