import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { holdingSlots } from "@/lib/contract/holding";
import { ENGINE_VERSION } from "../engine";
import { turnsIn } from "../request/testing/calls";
import { submit, type Setup } from "../testing/cases";
import { RULE_SETS, SITUATIONS } from "./testing/situations";

const SNAPSHOT = join(import.meta.dirname, `engine-${ENGINE_VERSION}.txt`);

function verdictOf(setup: Setup) {
  const { judgement } = submit({ locale: "en-GB", timeZone: "Europe/Amsterdam", ...setup });
  const held = holdingSlots(judgement).map(({ id, reasons, warnings }) => `${id} ${(warnings[0] ?? reasons[0])?.code}`);
  return [judgement.verdict, judgement.notBefore ?? [], held].flat().join(", ");
}

function verdicts() {
  return SITUATIONS.flatMap(({ tool, draft, lookedUp, wordings }) =>
    wordings.flatMap((wording) => {
      const setup = { tool, draft, turns: turnsIn(wording).toSpliced(1, 0, ...(lookedUp ?? [])) };
      const intent = { action: wording.split(" ")[0], timing: "now" };
      return [
        `${tool.name}: ${wording}`,
        `  quoted: ${verdictOf({ ...setup, intent })}`,
        ...Object.entries(RULE_SETS).map(([name, rules]) => `  ${name}: ${verdictOf({ ...setup, rules, intent: {} })}`),
      ];
    }),
  );
}

// This records what the engine does, right or wrong. It is no Vitest snapshot, so that --update cannot overwrite it.
test("no verdict changes while ENGINE_VERSION stays the same", () => {
  const now = `${verdicts().join("\n")}\n`;
  if (!existsSync(SNAPSHOT) && !process.env.CI) writeFileSync(SNAPSHOT, now);
  expect(now, "Raise ENGINE_VERSION, run this test again, and compare the two files").toBe(
    readFileSync(SNAPSHOT, "utf8"),
  );
});
