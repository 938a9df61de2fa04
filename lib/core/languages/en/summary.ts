import type { SummaryWords } from "../topics/summary";

export const summary: SummaryWords = {
  opening: "This is about to happen:",
  closing: "Is this right?",
  when: "When",
  unknown: "not known yet",
  empty: "empty",
  yes: "yes",
  no: "no",
};
