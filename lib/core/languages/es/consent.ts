import type { Consent } from "../topics/consent";

const CLAUSE_START = "(?<=^|[,:;–¡-] ?|\\b(?:y|sí|por favor) )";
const THIS = "(?:l[oa]s?| (?:esto|eso|est[ea]|es[ea]|mis?|nuestr[oa]|el|la))";
const NO_DESTINATION = "(?!.{0,80} (?:en|como|bajo) )";

export const consent: Consent = {
  forLater: [
    "a partir de ahora|de ahora en adelante|en el futuro|para la próxima(?: vez)?|por defecto|como predeterminad[oa]",
  ],
  saysSave: [
    `${CLAUSE_START}(?:recuérd[ae]|memoríza)${THIS}|${CLAUSE_START}guárd[ae]${THIS}${NO_DESTINATION}`,
    `${CLAUSE_START}(?:usa|utiliza|paga|envía|reserva|elige) siempre`,
    `(?:puedes|podrías|puede) (?:recordar|guardar)${THIS}${NO_DESTINATION}`,
  ],
  offersSave: [
    `(?:que|debo|puedo) (?:l[oa] )?(?:recuerde|recordar\\w*|use siempre|(?:guarde|guardar\\w*)${NO_DESTINATION})`,
    `l[oa] (?:guardo|recuerdo)${NO_DESTINATION}`,
  ],
  aboutSaving: ["recuérd\\w*|record\\w*|memoríz\\w*|guárd\\w*|siempre"],
  negates: ["no|nunca|jamás|sin|ningun[oa]?|tampoco"],
  hedges: ["s[i](?!,)|salvo|excepto|pero|o|quizás?|tal vez|a menos que|hasta que|dijo|escribió|pregunta|comprueba"],
  alternatives: ["o"],
  statesAFact: ["recuerd[ae] que"],
  asksPolitely: ["puedes|podrías|puede|podría"],
  takesBack: ["olvídalo|olvida eso|déjalo|mejor no|sólo (?:por )?esta vez|cambi(?:é|ado) de (?:idea|opinión)"],
};
