import type { Negation } from "../topics/negation";

const PRONOUNS = "(?:(?:me|te|se|le|les|lo|la|los|las|nos) ){0,2}";

export const negation: Negation = {
  harmless: [
    `no ${PRONOUNS}(?:olvides?|dudes?|preocupes?|s[é]|recuerdo|reconozco|encuentro)`,
    `no ${PRONOUNS}(?:tengo(?! que)|funcionan?|lleg[ó]|recib[í])`,
    `(?:no|nunca) ${PRONOUNS}(?:he|ha|hemos|han|había)(?! dicho| pedido)|no hay (?:problema|prisa)`,
    "no (?:solo|sólo|gracias|espera|perdón|mejor|importa|estoy segur[oa])|por qué no|si no|o no",
    "qued\\w+ sin|sin (?:demora|falta|esperar|prisa)|no (?:\\w+ )?(?:más|menos) (?:de|que|tarde de)",
  ],
  forbids: [
    "no(?= )|nunca|jamás|tampoco|de ninguna manera|en ningún caso|bajo ningún concepto|ni se te ocurra|evit[ae]r?",
    "dej[ae] de|nada de",
  ],
  excludes: [
    "ni|sin|excepto|salvo|(?<!\\b(?:al|lo|las? \\w{1,8}|o) )menos(?! de| que| cuarto| \\d)|a excepción del?",
    "en (?:vez|lugar) del?|ningun[oa]?|ignora|omite|excluye|olvida",
  ],
  refuses: [
    "(?:ni (?:se te ocurra|hablar|de broma)|de ninguna manera|para nada|tampoco)$",
    "no (?:es|era|son) (?:correct[oa]s?|posible|(?:el|la) correct[oa])|(?:está|estaba) mal",
    "(?:es|era|fue|son) (?:incorrect[oa]|un error|demasiado|muy \\w+)|no (?:me )?(?:va|viene|sirve|conviene)",
    "no (?:puedo|debe)|no$|no (?:se )?(?:le|les|lo|la|los|las) (?!ha|he)\\w+",
    "no (?:quiero|queremos|pienso)",
  ],
  partOfIt: ["\\S+ (?:del|en el|de mi|de la) (?:pedido|reserva|factura)"],
  refusesLater: ["\\? no|, no(?=[.!]|$)", ", así que (?:es[eao] )?no(?=[.,!]|$)"],
  small: ["el|la|los|las|un|una|mi|mis|nuestr[oa]|es[ea]|est[ea]|a|al|de|del|para|por|en|con|desde"],
  nor: ["ni"],
  newRequest: ["luego|después|envía|manda|paga|usa|reserva|pon|haz|deja|quiero"],
  endsReach: ["solo|sólo|solamente|a menos que|hasta que|cuando|si"],
  beforeList: ["no \\w+"],
  reachesOn: [],
  reachesBack: [],
  stopsReachBack: [],
  reports: [],
  participles: [],
  rulesOutNext: [
    "(?:antigu[oa] \\S+|anterior) (?:es|era) ",
    "(?:borra|elimina)\\b.*(?:,|pero) (?:conserva|deja|guarda) (?:el |la )?[\"']?",
  ],
  allBut: [],
  leave: ["deja(?: a)?"],
  out: ["fuera|en paz|intact[oa]", "encendid[oa]s?|en marcha"],
  rather: ["sino(?: solo)?|sólo"],
  unwantedBefore: ["no (?:necesito|quiero|me gusta) (?!que )"],
  unwantedAfter: ["(?:es|era) (?:demasiado|muy)|no (?:me sirve|(?:lo|la) (?:quiero|necesito))"],
  undoIt: ["(?:cancéla|anúla|bórra|elimína|bloquéa|devuélve|cancelar|devolver|anular)l[oa]s?"],
};
