import type { Negation } from "../topics/negation";

/** "Ne" or "n'", and the pronouns after it. */
const NE = "(?:ne |n')(?:(?:me|te|le|la|les|lui|leur|nous|vous|en|y) |[lmt]'){0,2}";

export const negation: Negation = {
  harmless: [
    `(?:${NE})?(?:oublie[rz]?|hésite[rz]?|sais|souviens|reconnais|trouve|arrive|inquiète) (?:pas|plus)`,
    `${NE}(?:ai|a|avons|ont|avais) (?:toujours |encore )?(?:pas|jamais|plus)(?! dit| demandé| besoin)`,
    `${NE}(?:marche|fonctionne)(?:nt)? (?:pas|plus)|pas (?:de (?:problème|souci)|seulement|sûre?|grave)|non seulement`,
    "pourquoi pas|ou pas|ou non|non merci|sans (?:délai|attendre|tarder|faute)",
    `(?:${NE}\\w+ )?pas (?:plus|moins) (?:de|que|t[ôa]\\w+ que|cher que)`,
  ],
  forbids: [
    `pas|jamais|en aucun cas|aucune?|rien|${NE}\\w+ plus|évite[rz]?|inutile de|interdit de|hors de question`,
    "arrête[rz]? de",
  ],
  excludes: [
    "non|ni|sans|sauf|excepté|hormis|à part|à l'exception d[eu]|au lieu d[eu']|à la place d[eu']|plutôt qu[e']",
    "ignore[rz]?|oublie[rz]?|exclu[st]",
    "(?:plus|pas) besoin d[e']",
  ],
  refuses: [
    `(?:${NE})(?:est|était|sont) pas (?:bon|bonne|correcte?|possible|le bon|la bonne)`,
    "(?:est|était|c'est) (?:faux|fausse|incorrecte?|une erreur|trop \\w+)",
    `${NE}(?:va|convient|arrange|doit|doivent) (?:pas|plus|rien)|(?:je )?${NE}peux pas$|(?:ça )?${NE}marche pas pour`,
    "non$|(?:surtout|certainement|absolument) pas$|pas question$|jamais$",
  ],
  partOfIt: ["\\S+ (?:sur|de|pour) (?:ma|la) (?:commande|réservation|facture)"],
  refusesLater: [
    " ?\\? non|, (?:surtout pas|non)(?=[.!]|$)|, ne (?:le|la|les|lui|leur) \\w+ (?:pas|rien)|, c'est (?:trop|faux)",
    ", donc (?:ça|ce) n\\S* ?(?:va|est) pas",
  ],
  small: ["le|la|les|un|une|des|du|de|mon|ma|mes|notre|ce|cet|cette|à|au|aux|pour|sur|en|dans|chez|avec|par|vers"],
  nor: ["ni"],
  newRequest: ["ensuite|puis|je|envoie|envoyez|paie|payez|utilise|utilisez|réserve|réservez|mets|mettez|garde|gardez"],
  endsReach: ["seulement|juste|plutôt(?! qu)|sauf si|tant que|quand|si"],
  beforeList: ["pas(?: \\w+)?"],
  reachesOn: [],
  reachesBack: [],
  stopsReachBack: [],
  reports: [],
  participles: [],
  rulesOutNext: [
    "ancien(?:ne)? \\S+ (?:est|était) |(?:supprime|efface)z?\\b.*(?:,|mais) gardez? (?:le |la |les )?[\"']?",
  ],
  allBut: [],
  leave: ["laissez?"],
  out: ["de côté|tranquille|intacte?", "allumée?s?|en marche"],
  rather: ["mais(?: seulement| plutôt)?|seulement|juste|plutôt"],
  unwantedBefore: ["(?:veux plus|plus besoin) "],
  unwantedAfter: ["(?:est|était) trop|ne me (?:va|convient) pas"],
  undoIt: ["(?:annule|rembourse|supprime|bloque)z?-(?:le|la|les)|l'annuler|(?:le|la|les) (?:retourner|rembourser)"],
};
