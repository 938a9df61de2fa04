import type { SummaryWords } from "../topics/summary";

export const summary: SummaryWords = {
  opening: "Esto es lo que se va a hacer:",
  closing: "¿Es correcto?",
  when: "Cuándo",
  unknown: "aún no se sabe",
  empty: "vacío",
  yes: "sí",
  no: "no",
};
