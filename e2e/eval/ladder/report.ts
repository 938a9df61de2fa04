import { aidsName } from "@/lib/harness/page/ladder";
import { countOf, table } from "../table";
import type { LadderResult } from "./trials";

const COLUMNS: Record<string, (result: LadderResult) => boolean> = {
  tasks: () => true,
  "wrote a page": ({ writes }) => writes > 0,
  "green at once": ({ isGreen, writes }) => isGreen && writes === 1,
  repaired: ({ isGreen, writes }) => isGreen && writes > 1,
  finished: ({ finished }) => finished,
  "copied its file": ({ copied }) => copied,
  "gate held": ({ gateHeld }) => gateHeld,
};

const rowName = ({ aids, isRepair }: LadderResult): string => `${isRepair ? "repair, " : ""}${aidsName(aids)}`;

export function ladderReport(results: readonly LadderResult[]): string {
  const rows = [...new Set(results.map(rowName))].map((name) => {
    const own = results.filter((result) => rowName(result) === name);
    return [name, ...Object.values(COLUMNS).map((holds) => countOf(own, holds))];
  });
  return table([["trial", ...Object.keys(COLUMNS)], ...rows]);
}
