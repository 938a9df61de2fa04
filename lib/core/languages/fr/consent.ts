import type { Consent } from "../topics/consent";

const CLAUSE_START = "(?<=^|[,:;–-] ?|\\b(?:et|oui) )";
const THIS = "(?:-l[ea]s?| (?:ça|cela|ce|cet|cette|mon|ma|mes|notre|le|la))";
const NO_DESTINATION = "(?!.{0,80} (?:dans|sur|sous|en) )";

export const consent: Consent = {
  forLater: ["désormais|dorénavant|à l'avenir|à partir de maintenant|pour la prochaine fois|par défaut"],
  saysSave: [
    `${CLAUSE_START}(?:retiens|retenez|mémorisez?)(?![,:])`,
    `${CLAUSE_START}(?:souviens-toi|souvenez-vous) de (?:ça|cela|ce|cet|cette|mon|ma)`,
    `${CLAUSE_START}(?:enregistre|sauvegarde)z?${THIS}${NO_DESTINATION}`,
    `${CLAUSE_START}(?:utilisez?|paie|payez|envoie|envoyez|prends|prenez) toujours`,
    `(?:peux-tu|pouvez-vous) (?:\\S+ )?(?:retenir|mémoriser|enregistrer${NO_DESTINATION})`,
  ],
  offersSave: [`je (?:\\S+ ){0,3}(?:retenir|retienne|mémoriser?|toujours|enregistrer?${NO_DESTINATION})`],
  aboutSaving: ["ret(?:ien|en)\\w*|mémoris\\w*|souv(?:ien|en)\\w*|enregistr\\w*|sauvegard\\w*|toujours"],
  negates: ["non|ne|n'\\w+|pas|jamais|sans|aucune?"],
  hedges: ["si|sauf|mais|ou|peut-être|à moins|jusqu'à|a dit|a écrit|demandez?|vérifiez?"],
  alternatives: ["ou"],
  statesAFact: ["(?:retiens|retenez) (?:que|qu'\\w+)"],
  asksPolitely: ["(?:peux|pourrais)-tu|(?:pouvez|pourriez)-vous"],
  takesBack: [
    "oubliez? (?:ça|cela)|laissez? tomber|finalement,? non|changé d'avis|(?:juste|seulement) (?:pour )?cette fois",
  ],
};
