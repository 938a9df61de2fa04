import type { Grammar } from "../topics/grammar";

export const grammar: Grammar = {
  and: ["y"],
  or: ["o|u"],
  the: ["el|la|los|las"],
  my: ["mis?|nuestr[oa]s?"],
  from: ["de|del|desde"],
  to: ["a|al|hacia|para"],
  through: ["a|al|hasta"],
  between: ["entre"],
  prepositions: ["a|al|de|desde|en|para|con"],
  newClause: ["pero|sino|porque|así que|entonces|aunque|sin embargo"],
  abbreviations: ["sr|sra|srta|dr|dra|núm|ej|aprox|máx|mín"],
};
