import type { Change } from "./execution";

/** Without these, a model sees a result that does not fit its draft, and tries the draft again. */
export function changeLines(changes: readonly Change[]): string[] {
  if (changes.length === 0) return [];
  return [
    "These changes are meant. Do not undo them, or retry your first draft:",
    ...changes.map(({ text }) => `- ${text}`),
  ];
}
