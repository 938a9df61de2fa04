import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import type { Aids } from "./build-page";
import { openFolder } from "./folder";

export interface Rung {
  aids: Aids;
  dir: string;
}

/** From no aid to all that the mode has. The folders are new, so that no run sees another's files. */
export function ladderRungs(dir: string, isRaw: boolean): Rung[] {
  const ladder = mkdtempSync(join(openFolder(dir), "ladder-"));
  return (isRaw ? [false, true] : [false]).flatMap((prefill) =>
    [false, true].map((example) => {
      const name = [example && "example", prefill && "prefill"].filter(Boolean).join("-") || "no-aid";
      return { aids: { example, prefill }, dir: join(ladder, name) };
    }),
  );
}
