import type { SummaryWords } from "../topics/summary";

export const summary: SummaryWords = {
  opening: "Das soll gleich geschehen:",
  closing: "Ist das richtig?",
  when: "Wann",
  unknown: "noch nicht bekannt",
  empty: "leer",
  yes: "ja",
  no: "nein",
};
