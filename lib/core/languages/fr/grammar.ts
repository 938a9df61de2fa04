import type { Grammar } from "../topics/grammar";

export const grammar: Grammar = {
  and: ["et"],
  or: ["ou"],
  the: ["le|la|les"],
  my: ["mon|ma|mes|notre|nos"],
  from: ["de|du|depuis"],
  to: ["à|au|vers|pour"],
  through: ["à|au|jusqu'à|jusqu'au"],
  between: ["entre"],
  prepositions: ["à|au|de|en|chez|pour|avec|vers"],
  newClause: ["mais|parce que|car|donc|puis|cependant|pourtant"],
  abbreviations: ["mme|mlle|dr|st|ex|env|max|min|(?<!['\\d] ?)m"],
};
