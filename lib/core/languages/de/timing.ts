import type { TimingWords } from "../topics/timing";

const PERIOD = "(?:woche|wochenende|monats?|quartals?|jahr(?:es)?|sommer|winter)";
const MONTH = "(?:januar|februar|märz|april|mai|juni|juli|august|september|oktober|november|dezember)";

export const timing: TimingWords = {
  now: ["jetzt|sofort|gleich|umgehend|unverzüglich|so (?:schnell|bald) wie möglich|schnellstmöglich|heute"],
  notNowBefore: ["ab|bis|für|bin|sind|ist|habe|wohne"],
  notNowAfter: ["abend|nacht|nachmittag"],
  vague: [
    `später(?! als)|nachher|irgendwann|demnächst|heute (?:abend|nacht|nachmittag)|morgen|(?:nächste|kommende)[nrs]? ${PERIOD}`,
    `am wochenende|(?:am |zum )?(?:ende|anfang|mitte) (?:des |der |dieser |dieses )?(?:${PERIOD}|${MONTH})|am monatsende`,
    `in ein paar \\S+|im ${MONTH}|nach (?:dem (?:mittag)?essen|dem wochenende|dem urlaub|der arbeit)|jede[nrs]? \\S*(?:tag|woche|monat)`,
  ],
  ofTheThing: ["für|von|vom|ab|auf|bis|seit|zwischen|und"],
  things: ["flug|zug|reise|termin|besprechung|meeting|tisch"],
  scheduledFor: ["für(?: den)?"],
  describing: ["(?:die|der|das|den) (?:ich|wir|du|sie|er|am|um)|(?:termin|besprechung|flug|meeting) (?:mit|nach)"],
  fillers: ["am|um|den|dem|im|gegen|erst|lieber|besser|bitte|ist|gut|passt|dann"],
  asksWhen: ["(?:wann|um wie viel uhr|an welchem tag) (?:soll|möchten|möchtest)|jetzt oder"],
  fields: ["datum|zeit|uhrzeit|zeitpunkt|wann|tag|beginn|ende|dauer|minuten|stunden"],
};
