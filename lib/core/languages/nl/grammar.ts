import type { Grammar } from "../topics/grammar";

export const grammar: Grammar = {
  and: ["en"],
  or: ["of"],
  the: ["de|het"],
  my: ["mijn|onze"],
  from: ["van|vanaf|vanuit"],
  to: ["naar|aan"],
  through: ["tot en met|tot|t/m|[à]"],
  between: ["tussen"],
  prepositions: ["naar|van|uit|in|aan|voor|met|bij"],
  newClause: ["maar|omdat|dus|echter"],
  abbreviations: ["dhr|mevr|dr|st|nr|max|min|i\\.p\\.v"],
};
