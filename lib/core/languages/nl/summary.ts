import type { SummaryWords } from "../topics/summary";

export const summary: SummaryWords = {
  opening: "Dit gaat er gebeuren:",
  closing: "Klopt dit?",
  when: "Wanneer",
  unknown: "nog niet bekend",
  empty: "leeg",
  yes: "ja",
  no: "nee",
};
