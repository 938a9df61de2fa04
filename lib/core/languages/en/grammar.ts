import type { Grammar } from "../topics/grammar";

export const grammar: Grammar = {
  and: ["and"],
  or: ["or"],
  the: ["the"],
  my: ["my|our"],
  from: ["from"],
  to: ["to|into"],
  through: ["to|until|till|through"],
  between: ["between"],
  prepositions: ["to|from|in|at|for|with"],
  newClause: ["but|because|since|so|then|however|although|though|while"],
  abbreviations: ["mr|mrs|ms|dr|st|nr|e\\.g|i\\.e|max|min"],
};
