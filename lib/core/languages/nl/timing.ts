import type { TimingWords } from "../topics/timing";

const PERIOD = "(?:week(?:end)?|maand|kwartaal|jaar|zomer|winter)";
const MONTH = "(?:januari|februari|maart|april|mei|juni|juli|augustus|september|oktober|november|december)";

export const timing: TimingWords = {
  now: [
    "nu|meteen|direct|onmiddellijk|gelijk|per direct|per omgaande|zo (?:snel|spoedig) mogelijk|z\\.?s\\.?m|vandaag",
  ],
  notNowBefore: ["vanaf|voor|tot|ben|zijn|is|heb|hebt|woon"],
  notNowAfter: ["en dan|toe"],
  vague: [
    `later(?! dan)|straks|ooit|binnenkort|vanavond|vannacht|vanmiddag|morgen|(?:volgende?|komende?|aanstaande?) ${PERIOD}`,
    `(?:dit|in het) weekend|(?:aan het )?(?:einde?|begin) (?:van )?(?:de |het |deze |volgende )?(?:${PERIOD}|${MONTH})`,
    `over een paar \\S+|in ${MONTH}|na (?:de lunch|het eten|het weekend|de vakantie|het werk)|(?:elke|iedere) \\S*(?:dag|week|maand)`,
  ],
  ofTheThing: ["voor|van|vanaf|naar|tot|sinds|tussen|en"],
  things: ["vlucht|trein|reis|afspraak|vergadering|tafel|les|die"],
  scheduledFor: ["voor"],
  describing: ["(?:die|dat|waar) (?:ik|we|wij|je|u|hij|ze|op|om)|(?:afspraak|vergadering|vlucht) (?:met|naar)"],
  fillers: ["op|om|de|het|in|rond|pas|liever|graag|is|goed|prima|dan|doe|maar"],
  asksWhen: ["(?:wanneer|hoe laat|welke dag) (?:moet|zal|wil|wilt)|nu of"],
  fields: ["datum|tijd|tijdstip|wanneer|dag|begin|einde|duur|minuten|uren"],
};
