import type { Corrections } from "../topics/corrections";

const ENDS = "(?=[.,!]|$)";

export const corrections: Corrections = {
  withdraws: [
    `olvíd[ae]lo|olvida eso|déj[ae]lo(?: estar)?${ENDS}|cancela(?: eso)?${ENDS}|mejor no${ENDS}`,
    `no (?:lo )?hagas?(?: nada| eso)?${ENDS}|no (?:lo|le) (?:pagues|envíes|mandes|reserves)(?: nada)?${ENDS}`,
    "cambi(?:é|ado) de (?:idea|opinión)",
  ],
  leadIns: ["no|ah|oh|ay|ok|bueno|he|espera|mejor|perdón"],
  courtesies: ["gracias|perdón|por favor"],
  corrects: [
    "perdón|perdon[ae]|disculp[ae]|lo siento|sorry|uy|ups|oops|eh|corrección|corrijo|rectifico",
    "me (?:equivoqué|he equivocado)|(?:quería|quise|quiero) decir|me refería a|digo|al final(?! del? )|cambio de planes",
    "(?<!\\b(?:el|la|lo|los|las) )mejor(?: dicho)?|más bien|en realidad|pensándolo (?:bien|mejor)|que sean?|hazlo de",
    "(?:cámbi|súb|báj|pás)[ae]l[oa] (?:a|al|por|para)|cambia (?:eso|el \\w+|la \\w+) (?:a|al|por)|deberían? ser",
    "prefiero|espera(?=[,.!:])|(?<=^|[.,!?¡\\n-] ?|\\b(?:ah|ay|oh|bueno) )no(?=[,.!:]| espera| \\W?\\d[\\d.,]*$)",
    "(?<=^|[.!?\\n] ?)(?:sólo|solamente|pon)(?= \\W?\\d)|^(?:(?:ok|vale|bueno),? )?entonces(?= \\S+(?: \\S+)?$)",
    "así que sólo(?= \\W?\\d)|olvida lo (?:anterior|dicho)",
  ],
  instead: [
    `en su lugar|(?:es|sería|va|viene) mejor|mejor${ENDS}`,
    "(?<=\\d )(?:bastan?|es suficiente|son suficientes)",
  ],
  adds: ["también|además|otr[oa]s?"],
  replaces: ["decir|mejor|que sean?"],
  noValue: ["eso|esto|ahora|rápido|gracias|dicho"],
  noName: ["gracias|perdón|por|no|mejor"],
  changes: ["cambi|modific|muev|mov|aument|sub|baj|reduc|aplaz|retras|adelant|pas"],
  changeIt: ["(?:cambia|cambie|modifica|pasa)(?: (?!vuelo|viaje|tren)\\S+){0,4}"],
  renames: ["renombra"],
  into: ["a|al|por"],
  onlyInto: [],
};
