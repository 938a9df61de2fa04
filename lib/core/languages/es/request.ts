import type { RequestWords } from "../topics/request";

const BIEN = "(?:bien|correcto|perfecto|exacto|en orden)";
const PLEASE = "por favor|porfa";

export const request: RequestWords = {
  leadIns: [
    "hola|buen(?:os|as) (?:días|tardes|noches)|oye|ah|oh|eh+|hm+|bueno(?= )|pues|perdón|perdona|lo siento|en realidad",
    `${PLEASE}|(?:muchas )?gracias|también|ahora(?! no)|primero|luego(?= )|además|solo(?! si| cuando)|quizás?|en ese caso`,
    "pensándolo (?:bien|mejor)|no (?:te )?olvides(?: de)?",
  ],
  joiners: ["y|o"],
  contrasts: ["pero|sino|sin embargo|aunque"],
  breaks: ["así que|entonces|porque|ya que"],
  reporting: [
    "diciendo|que diga|con el (?:texto|mensaje|asunto|título)|titulad[oa]|(?:dile|dígale|avísale|escríbele) (?:a \\S+ )?que",
  ],

  wishes: [
    "(?:me |nos |lo |la )?(?:puedes|puede|podrías|podría|podéis|pueden|podrían)|me(?= \\w+(?:as|es) )|te (?:pido|importa(?:ría)?)|le (?:pido|ruego)",
    "(?:yo )?(?:ya )?(?:no )?(?:lo |la )?(?:quiero|quisiera|quería|queremos|necesito|necesitamos|deseo|prefiero|solicito)",
    "(?:me|nos) gustaría|tengo que|tenemos que|hay que|vamos a|ayúdame a|haz el favor de|favor de",
  ],
  urging: [`${PLEASE}|(?:debe|deben|tiene que) ser`],
  verbLast: false,
  questions: [
    "qué|cómo|cuánt[oa]s?|por qué|dónde|quién(?:es)?|cuál(?:es)?|cuándo|puedo|debo|debería|se puede|es posible",
  ],
  subjects: [
    "yo|nosotros|tú|usted|él|ella|ellos|he|hemos|ha|han|tengo|tenemos|estoy|estamos|soy|es|está|hay|ya|me|se|aquí",
  ],
  copulas: ["es|son|era|fue|está|están|estaba|ha|han|tiene|llegó|parece|dijo|dice"],
  determiners: ["el|la|los|las|un|una|mi|mis|nuestr[oa]s?|tu|su|sus|est[ea]|es[ea]|est[oa]s|tod[oa]s|amb[oa]s|cada"],
  backReferences: ["lo|la|los|las|eso|esto|nada|todo"],
  others: ["otr[oa]s?|el resto|demás|más"],
  amending: ["quise decir|quería decir|quiero decir|mejor|perdón|en realidad|que sean?|es|son|pon|a|para|el|la"],
  correcting: ["perdón|en realidad|quise decir|mejor|no(?=[,.!])"],
  turning: ["en realidad|uy|ups|pensándolo (?:bien|mejor)|al final"],
  again: ["otra vez|de nuevo|nuevamente|una vez más|otr[oa]|vuelv[ea] a|repite|repita"],
  idle: ["todavía|aún|ya|al final|de verdad|de|para|con|que|me|nos|le|quiero|mismo|vez|euros?"],
  infinitive: ["que"],

  yes: [
    "s[í]|si(?=$)|vale|ok(?:ay)?|de acuerdo|(?:claro|por supuesto|desde luego)(?! que no)|correcto|exacto|perfecto|dale|👍",
    `bueno(?=$)|muy bien|(?:así |todo |eso )?(?:está|es) ${BIEN}|todo ${BIEN}|me parece bien|así es|eso es`,
  ],
  goAhead: [
    "adelante|hazlo|hágalo|(?:procede|proceda|continúa|continúe|sigue)(?=$)|(?:puedes|puede) (?:proceder|continuar)",
    "(?:lo )?(?:confirmo|acepto|apruebo|autorizo)|estoy de acuerdo|confirmado(?=$)",
  ],
  no: [
    "no(?=$| gracias)|nop|👎|(?:claro|por supuesto) que no|de ninguna manera|ni hablar|para nada|creo que no",
    `(?:eso )?no (?:es|está) (?:${BIEN}|eso|lo que .+)|(?:eso )?(?:está mal|es (?:incorrecto|demasiado))|no estoy de acuerdo`,
  ],
  stops: [
    "(?:para|pare|alto|stop|detente|deténgase|basta)(?=$)|esper[ae]|un (?:momento|segundo|minuto)(?=$)|mejor no|no importa",
    "(?:déjalo|déjelo|olvídalo|olvídelo)|(?:olvida|cancela|cancele) (?:eso|esto)(?=$)|(?:más tarde|en otro momento)(?=$)",
    "(?:todavía|aún|ahora|ya|hoy|de momento|por ahora) no(?=$)|no (?:todavía|aún|ahora)(?=$)",
    "no estoy segur[oa]|lo pensaré",
    "(?:déjame|déjeme|tengo que|necesito|voy a) (?:pensar|consultar|preguntar|hablar)\\S*|me (?:lo|la|los|las) quedo",
    "(?:ya )?lo (?:hago|haré|hice) yo|puede esperar|(?:ya )?no (?:hace falta|es necesario)(?=$)|pregúntame (?:antes|primero)",
  ],
  regrets: ["(?:he cambiado|cambié) de (?:opinión|idea)|me (?:he )?arrep(?:entí|iento|entido)"],
  forbids: ["^(?:yo |ya |todavía |aún |mejor )?no(?= )|nunca|jamás|que no"],
  harmless: [
    "no (?:te )?(?:olvides|olvide|dudes|esperes|preocupes)|no hay (?:problema|prisa)|no (?:sé|recuerdo|tengo|encuentro|he|ha|es|está|me)",
  ],
  disowns: ["no (?:lo|la|los|las) (?:quiero|necesito)"],
  callingOff: ["par[ae]|detén|detenga|cancel[ae]|anul[ae]|olvid[ae]|suspend[ae]"],
  sparing: ["mant[eé]n(?:er|ga)?|conserv(?:a|e|ar)|dej(?:a|e|ar)"],
  requestNouns: ["solicitud|petición|instrucción|operación|transacción"],

  conditions: [
    "(?:solo |sólo |únicamente |salvo |excepto )?(?:si|cuando)(?= )|en cuanto(?! a )|a menos que|a no ser que|siempre (?:que|y cuando)",
    "una vez que|con tal de|después de que|hasta que|tan pronto como|en caso de|a condición de",
  ],
  politeness: [
    "si (?:es|fuera|fuese) (?:posible|necesario)|si hace falta|si no (?:te|le) importa|tan pronto como (?:sea posible|puedas?)",
    "(?:si|cuando|en cuanto) (?:puedes|puede|puedas|pueda|se puede)(?=$|[,.;!?)])|incluso si|si por favor",
  ],
  wondering: ["saber|ver|comprueba|compruebe|comprobar|revisa|revisar|dime|dígame|decirme|avísame|avíseme|sé|pregunto"],
  ifSo: ["si (?:es así|no|sí)"],
  inThatCase: ["entonces|en ese caso"],

  proposing: [
    "(?:quieres|quiere|desea|deseas) (?:que|continuar|proceder|confirmar)|confirm\\S+|procedo|continúo|sigo|proceder|s[í]",
    `(?:es|está)(?: todo)? ${BIEN}|(?:${BIEN}|vale|de acuerdo|segur[oa]|verdad)(?=\\?)|(?:le|te) parece|lo hago`,
  ],
  aside: [
    "algo más|alguna otra|(?:quieres|quiere|desea) (?:también|una?|algún)|(?:tienes|tiene|sabe|sabes)",
    "^\\W*(?:qué|cuál(?:es)?|cómo|cuánt[oa]s?|dónde|quién|por qué|cuándo)",
  ],
  holdingBack: ["espere|esperar|dejar\\S*|deje|mantener\\S*|mantenga"],
};
