import { expect, test } from "vitest";
import { number, objectOf, submit, text, toolOf } from "../testing/cases";
import { secretsOfStep } from "./find-secrets";

test("a secret's candidates are secret too as the user's page writes them", () => {
  const offers = [
    { salary: 4100.5, starts: "2031-06-01T07:00:00Z" },
    { salary: 5200.5, starts: "2031-07-01T07:00:00Z" },
  ];
  const { step } = submit({
    tool: toolOf(objectOf({ salary: number, starts: text })),
    draft: offers[0],
    locale: "nl",
    turns: [{ user: "Order right now" }, { tool: "offers", gives: offers }],
  });
  const { secrets } = secretsOfStep(step, { definitions: [], pointers: ["/salary", "/starts"] });
  expect(secrets).toEqual(expect.arrayContaining(["5200.50", "1 juli 2031 om 07:00 UTC"]));
});
