import type { SummaryWords } from "../topics/summary";

export const summary: SummaryWords = {
  opening: "Voici ce qui va être fait :",
  closing: "Est-ce correct ?",
  when: "Quand",
  unknown: "pas encore connu",
  empty: "vide",
  yes: "oui",
  no: "non",
};
