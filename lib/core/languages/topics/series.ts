import type { Words } from "./words";

export const SERIES = [
  "colour",
  "size",
  "level",
  "status",
  "access",
  "visibility",
  "tier",
  "frequency",
  "environment",
  "branch",
  "room",
  "seat",
  "department",
  "issue",
  "expense",
  "mailbox",
  "account",
  "language",
  "material",
  "trade",
  "pastime",
  "flavour",
  "meal",
  "format",
  "tone",
  "effort",
] as const;

/**
 * Everyday words of which a field takes one, as if it had an enum: "low" and "urgent". They are plain words, not
 * patterns. The English ones count in every language, so a pack need not repeat them.
 */
export type Series = Record<(typeof SERIES)[number], Words>;

/** What a field is called that takes a word of a series. Those of all packs apply to every tool. */
export type SeriesNames = Partial<Series>;
