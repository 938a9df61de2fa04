import type { TimingWords } from "../topics/timing";

const PERIOD = "(?:semana|fin de semana|mes|trimestre|año|verano|invierno)";
const MONTH = "(?:enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|octubre|noviembre|diciembre)";

export const timing: TimingWords = {
  now: [
    "ahora(?: mismo)?|ya(?=$|[,.!]| mismo)|de inmediato|inmediatamente|enseguida|cuanto antes|lo antes posible|hoy",
  ],
  notNowBefore: ["desde|por|hasta|a partir de|estoy|estamos|está|vivo"],
  notNowAfter: ["que"],
  vague: [
    `más (?:tarde|adelante)(?! de)|algún día|en algún momento|esta (?:noche|tarde)|mañana|próxim[oa] ${PERIOD}|${PERIOD} que viene`,
    `(?:este|el) fin de semana|a (?:fin|finales|final|principios|mediados) del? (?:la )?(?:${PERIOD}|${MONTH})|en unos \\S+|en ${MONTH}`,
    "después (?:de comer|de cenar|del trabajo|de las vacaciones)|cada (?:día|semana|mes)|todos los (?:días|meses)",
  ],
  ofTheThing: ["para|de|del|desde|hasta|al|entre|y"],
  things: ["vuelo|tren|viaje|cita|reunión|mesa"],
  scheduledFor: ["para(?: el)?"],
  describing: ["que (?:yo |me |se )?(?:\\S+[éíó]|hice|tengo|es|sale)|(?:cita|reunión|vuelo) (?:con|a)|previst[oa]"],
  fillers: ["el|la|las|a|sobre|mejor|solo|está|bien|entonces|por favor"],
  asksWhen: ["(?:cuándo|a qué hora|qué día) (?:debo|quiere|quieres|desea)|ahora o"],
  fields: ["fecha|hora|cuándo|día|inicio|duración|minutos|horas"],
};
