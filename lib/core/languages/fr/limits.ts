import type { Limits } from "../topics/limits";

export const limits: Limits = {
  upper: [
    "au (?:maximum|plus)(?: tard)?|maximum|max\\.?|jusqu'(?:à|au)|moins (?:de|que|cher que)|en dessous de|sous|avant",
    "inférieure?s? à|(?:limite|budget|plafond) (?:de|est de)",
  ],
  lower: ["au (?:minimum|moins|plus tôt)|minimum|min\\.|plus (?:de|que)|au-dessus de|au-delà de|après|supérieure?s? à"],
  upperAfter: ["ou (?:moins|avant|plus tôt)|au plus(?: tard)?(?! tôt)|(?:au )?(?:maximum|maxi?)(?= ?[.,!]|$)"],
  lowerAfter: ["ou (?:plus|après)|et plus|au moins|au plus tôt|(?:au )?minimum(?= ?[.,!]|$)"],
  not: ["pas|jamais|sans"],
  more: ["plus (?:de|que|tard que|cher que)|au-dessus de|au-delà de|après|dépasser"],
  less: ["moins (?:de|que)|plus tôt que|en dessous de|avant"],
  fillers: ["le|la|les|de|à|environ"],
  upperDateOrTime: ["d'ici(?: le| à)?"],
  upperTime: [],
  lowerTime: ["à partir de|dès"],
  lowerAmount: ["à partir de|dès"],
  when: ["après|avant"],
  noLimit: ["(?:reporte|repousse|suspends)z?\\b[^.!?]* jusqu'(?:à|au)"],
};
