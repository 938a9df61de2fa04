import { applyPatch, structuredPatch } from "diff";
import { askBeforeLeaving } from "@/components/ui/ask-before-leaving";
import { createStore, useStore } from "@/components/ui/store";
import type { Rules } from "@/lib/contract/rules";

export interface Draft {
  source: string;
  /** The version that the author started from. */
  base: Rules;
}

/** Outside the screen, so that an edit outlives a look at the catalogue or at a case. */
const draft = createStore<Draft | null>(null);

let stopAsking: (() => void) | undefined;

export function useDraft(): Draft | null {
  return useStore(draft);
}

/** The editor's line ends, whatever the document was saved with. */
export function withPlainLineEnds(source: string): string {
  return source.replace(/\r\n?/g, "\n");
}

export function setDraft(next: Draft | null): void {
  const isEdited = next !== null && withPlainLineEnds(next.source) !== withPlainLineEnds(next.base.source);
  draft.set(isEdited ? next : null);
  stopAsking?.();
  stopAsking = isEdited ? askBeforeLeaving() : undefined;
}

/** The same edit, made to a colleague's newer version. Null where the two touch the same lines. */
export function rebased({ source, base }: Draft, onto: Rules): Draft | null {
  const [before, after] = [withPlainLineEnds(base.source), withPlainLineEnds(source)];
  const patch = structuredPatch("", "", before, after, "", "", { context: 1, maxEditLength: 1000 });
  const merged = patch && applyPatch(withPlainLineEnds(onto.source), patch);
  return typeof merged === "string" ? { source: merged, base: onto } : null;
}
