import type { RequestWords } from "../topics/request";

const JE = "(?:je |j'|nous |on )";
const CEST = "(?:c'est|tout est|cela est)";
const BON = "(?:bon|bien|ça|correct|exact|parfait|ok|d'accord)";
const PLEASE = "s'il (?:te|vous) pla[iî]t|stp|svp";

export const request: RequestWords = {
  leadIns: [
    "bonjour|bonsoir|salut|oh|ah|euh+|hm+|bon(?= )|eh bien|pardon|désolée?|en fait|finalement|tout compte fait",
    `${PLEASE}|merci(?: beaucoup| bien)?(?! d[e'])|aussi|maintenant|d'abord|ensuite|enfin|juste|peut-être|dans ce cas|sinon`,
    "n'oubliez? pas de",
  ],
  joiners: ["et|ou"],
  contrasts: ["mais|cependant|toutefois|par contre"],
  breaks: ["donc|alors|puis(?!-)|car|parce que"],
  reporting: [
    "disant|pour (?:lui |leur )?dire|avec le (?:texte|message|titre)|intitulée?|(?:dis|dites|préviens|écris)(?:-lui| à \\S+) que?",
  ],

  wishes: [
    "(?:peux|pouvez|pourrais|pourriez|veux|voulez|voudrais|voudriez)[- ](?:tu|vous)|(?:tu peux|vous pouvez|tu pourrais)",
    "est-ce que (?:tu peux|vous pouvez|tu pourrais|vous pourriez)|merci d(?:e|'\\S+)|veuillez|prière de|il (?:me )?(?:faut|faudrait)",
    `${JE}(?:ne )?(?:veux|voudrais|voulais|souhaite(?:rais)?|aimerais|désire|dois|voulons|souhaitons|préfère|prends|demande|ai besoin)`,
    "aide[sz]?-moi|(?:puis-je|pourrais-je) (?:avoir|obtenir)",
  ],
  urging: [`${PLEASE}|(?:doit|doivent|peut) être`],
  verbLast: false,
  questions: [
    "que(?= \\S+-)|qu'est-ce|quoi|comment|combien|pourquoi|où|qui|quel(?:le)?s?|quand(?= (?:est-ce|\\S+-))|est-ce",
    "(?:puis|dois|ai)-je|(?:est|sont|a-t|peut|faut)-(?:il|elle|ils|elles|on)|(?:as-tu|avez-vous)|y a-t-il",
  ],
  subjects: ["je|j'\\S+|nous|on|tu|vous|il|elle|ils|elles|c'\\S+|ce|ça|cela|voici|quelqu'un"],
  copulas: ["est|sont|était|étaient|a|ont|avait|sera|semble|n'est|n'a|dit"],
  determiners: ["le|la|les|un|une|des|mon|ma|mes|notre|nos|votre|vos|son|sa|ses|ce|cet|cette|ces|tous|toutes|chaque"],
  backReferences: ["le|la|les|ça|cela|ceci|rien|tout"],
  others: ["autres?|d'autres?|le reste|de plus"],
  amending: ["je voulais dire|je veux dire|plutôt|pardon|en fait|c'est|mets|mettez|disons|à|pour|le|la"],
  correcting: ["pardon|en fait|je voulais dire|plutôt|finalement|non"],
  turning: ["en fait|finalement|oups|tout compte fait"],
  again: [
    "encore|(?:à|de) nouveau|une (?:deuxième|seconde|autre) fois|un autre|une autre|refai(?:s|tes|re)|recommence[rz]?",
  ],
  idle: ["encore|plus|finalement|vraiment|surtout|de|pour|avec|en|y|me|moi|veux|faire|fais|faites|même|fois|euros?"],
  infinitive: ["de|que (?:tu|vous)"],

  yes: [
    "oui|ouais|ok(?:ay)?|d'accord|entendu|exact(?:ement)?|parfait|volontiers|(?:bien sûr|absolument)(?! (?:que non|pas))|👍",
    `tout à fait|très bien|${CEST}(?: bien| tout)? ${BON}|(?:ça|cela) (?:me |nous )?(?:va|marche|convient)(?! pas)`,
  ],
  goAhead: [
    "vas-y|allez-y|allons-y|fais-le|faites-le|(?:continue|procède|procéde)z?(?=$)|(?:tu peux|vous pouvez) (?:y aller|continuer|procéder)",
    `${JE}(?:confirme|valide|accepte|approuve|suis d'accord)|confirmée?(?=$)`,
  ],
  no: [
    "non|nan|👎|(?:surtout|absolument|certainement|sûrement) pas|pas (?:question|du tout|d'accord)|je ne (?:pense|crois) pas(?=$)",
    `(?:ce n'est|c'est) pas (?:${BON}|ce que .+)|c'est (?:faux|trop(?: cher)?|incorrect)|je refuse|je préfère pas`,
  ],
  stops: [
    "stop(?=$)|arrête[z]?(?: (?:tout|ça))?(?=$)|attend(?:s|ez|ons)|patiente[z]?|(?:un|une) (?:instant|moment|minute|seconde)(?=$)",
    "laisse[z]? (?:tomber|comme ça|ça)|oublie[z]?(?: ça| cela)?(?=$)|annule[z]? (?:ça|cela)(?=$)|tant pis",
    "pas (?:encore|maintenant|tout de suite|pour (?:l'instant|le moment)|aujourd'hui)|(?:plus tard|une autre fois)(?=$)",
    `${JE}(?:hésite|renonce|vais (?:y )?réfléchir|ne suis (?:pas|plus) sûre?)`,
    `(?:laisse[z]?-moi|${JE}dois) (?:\\S+ ){0,2}(?:réfléchir|vérifier|demander|en parler)|${JE}(?:vais )?(?:le|la|les) garder?`,
    `${JE}(?:\\S+ ){1,4}moi-même|(?:ça|cela) peut attendre|(?:ce n'est|c'est) (?:plus|pas) (?:la peine|nécessaire)|pas la peine`,
    "demande[z]?-moi (?:d'abord|avant)",
  ],
  regrets: [`${JE}(?:ai|avons) changé d'avis`],
  forbids: ["ne|n'\\S+|pas|jamais|inutile de"],
  harmless: ["n'(?:oublie|hésite|attend)[sz]? pas|pas de (?:problème|souci)|ou pas|pas (?:plus|moins) (?:de|tard)"],
  disowns: ["n'en (?:veux|ai) (?:plus|pas)|ne (?:le|la|les) veux (?:plus|pas)"],
  callingOff: ["arrête[z]?|annule[z]?|oublie[z]?|stoppe[z]?|suspend(?:s|ez)|abandonne[z]?"],
  sparing: ["gard(?:e|ez|er)|conserv(?:e|ez|er)|laiss(?:e|ez|er)"],
  requestNouns: ["demande|instruction|opération|transaction"],

  conditions: [
    "(?:seulement |uniquement |sauf )?(?:si(?= )|s'ils?)|à (?:condition|moins)|dès (?:que|qu'\\S+)|une fois (?:que|qu'\\S+)|lorsqu\\S+",
    "quand(?= (?:je|j'\\S+|tu|il|elle|nous|vous|ils|le|la|les|ce) )|après (?:que|qu'\\S+)|tant (?:que|qu'\\S+)|pourvu|au cas où",
  ],
  politeness: [
    `s'il (?:te|vous) pla[iî]t|si (?:c'est )?(?:possible|besoin|nécessaire)|dès que (?:possible|tu peux|vous pouvez)|même si`,
    "(?:si|quand) (?:tu (?:peux|veux bien)|vous (?:pouvez|voulez bien))(?=$|[,.;!?)])|si (?:ça|cela) ne (?:te|vous) dérange pas",
  ],
  wondering: ["savoir|vérifie[rz]?|voir|regarde[rz]?|demande[rz]?|(?:dis|dites|préviens|prévenez)-moi|dire|sais pas"],
  ifSo: ["si (?:oui|non|c'est le cas)"],
  inThatCase: ["alors|dans ce cas"],

  proposing: [
    "(?:dois|puis)-je|(?:veux-tu|voulez-vous|souhaitez-vous|souhaites-tu) (?:que|continuer|procéder|confirmer)|confirm\\S+",
    `continuer|procéder|oui|est-ce (?:bien |que c'est )?${BON}|${BON}(?= ?\\?)|(?:vous|te) convient|on y va`,
  ],
  aside: [
    "autre chose|d'autres|(?:veux-tu|voulez-vous|souhaitez-vous) (?:aussi|une?|des)|(?:as-tu|avez-vous)",
    "^\\W*(?:quel(?:le)?s?|comment|combien|où|qui|pourquoi|quand)",
  ],
  holdingBack: ["attend(?:e|re)|laisser?|garder?|renoncer"],
};
