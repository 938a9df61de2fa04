import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import type { Aids } from "./build-page";
import { openFolder } from "./folder";

export interface Rung {
  aids: Aids;
  dir: string;
}

/** From no aid to all that the mode has. */
export function aidsOfLadder(isRaw: boolean): Aids[] {
  return (isRaw ? [false, true] : [false]).flatMap((prefill) => [false, true].map((example) => ({ example, prefill })));
}

export function aidsName({ example, prefill }: Aids): string {
  return [example && "example", prefill && "prefill"].filter(Boolean).join("-") || "no-aid";
}

/** The folders are new, so that no run sees another's files. */
export function ladderRungs(dir: string, isRaw: boolean): Rung[] {
  const ladder = mkdtempSync(join(openFolder(dir), "ladder-"));
  return aidsOfLadder(isRaw).map((aids) => ({ aids, dir: join(ladder, aidsName(aids)) }));
}
