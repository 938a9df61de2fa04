import type { Corrections } from "../topics/corrections";

const ENDS = "(?= ?[.,!]|$)";

export const corrections: Corrections = {
  withdraws: [
    `laissez? tomber|oubliez?(?: ça| cela)?${ENDS}|annulez?(?: ça| cela| tout)?${ENDS}`,
    `ne (?:le )?fai(?:s|tes) (?:pas|rien)(?: ça)?${ENDS}|finalement,? non${ENDS}|changé d'avis`,
  ],
  leadIns: ["non|ah|oh|ok|bon|j'ai|attends|attendez|finalement|en fait|pardon"],
  courtesies: ["merci|pardon|désolée?|s'il (?:te|vous) plaît"],
  corrects: [
    "pardon|désolée?|sorry|excusez?-moi|oups|oops|euh|correction|je (?:corrige|rectifie)|rectification",
    "erreur(?= ?[,.!:])|(?:je )?me suis trompée?|je (?:voulais|veux) dire|plutôt(?! qu)|en fait|finalement",
    "tout compte fait|changement de (?:plan|programme)|réflexion faite|disons|(?<=^|[.!?\\n] ?)(?:seulement|juste)(?= \\W?\\d)",
    "(?:mets|mettez|fais|faites)(?= \\W?\\d\\S*(?: \\w+)?\\W?$)",
    "(?:change|passe|modifie|décale|remplace)z?(?:-l[ea]| ça| l[ea] \\w+) (?:en|à|par|pour|au)",
    "(?:ça|ce|il) (?:devrait|doit) être|je préfère(?:rais)?|attend(?:s|ez)(?= ?[,.!:])|mauvaise? \\w+(?= ?[,.!:])",
    "(?<=^|[.,!?\\n-] ?|\\b(?:ah|oh) )non(?![- ](?:merci|stop|seulement|fumeur))",
    "^(?:(?:ok|bon),? )?alors(?= \\S+(?: \\S+)?$)",
    "donc (?:seulement|juste)(?= \\W?\\d)|oubliez? ce que j'ai dit",
  ],
  instead: [`à la place(?! d)|(?:c'est|serait) mieux|plutôt${ENDS}`, "(?<=\\d )suffi(?:t|ra|ront|sent)"],
  adds: ["aussi|également|en plus|une? autre"],
  replaces: ["dire|plutôt"],
  noValue: ["pas|cela|non|merci|maintenant|vite"],
  noName: ["je|merci|pardon|non"],
  changes: ["chang|modifi|déplac|décal|report|augment|baiss|rédui|repouss|avanc|pass"],
  changeIt: ["(?:change|modifie|passe)z?(?: (?!vol|voyage|train)\\S+){0,4}"],
  renames: ["renommez?"],
  into: ["à|au|en|pour"],
  onlyInto: [],
};
