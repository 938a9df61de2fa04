import type { Consent } from "../topics/consent";

const CLAUSE_START = "(?<=^|[,:;–-] ?|\\b(?:und|ja|bitte) )";
const THIS = "(?:das|es|dies|diese[ns]?|die|den|mein\\w*|unser\\w*)";
const NO_DESTINATION = "(?!.{0,80} (?:in|im|auf|als|unter) )";

export const consent: Consent = {
  forLater: [
    "ab (?:jetzt|sofort) immer|von nun an|künftig|zukünftig|in zukunft|für(?:s| das) nächste mal|als standard",
  ],
  saysSave: [
    `${CLAUSE_START}(?:merke? dir|merken sie sich)(?![,:])`,
    `${CLAUSE_START}speicher[en]? (?:sie )?${THIS}${NO_DESTINATION}`,
    `${CLAUSE_START}(?:verwende|nutze|benutze|nimm|zahle|schicke|buche)(?: \\w+){0,3} immer`,
    `(?:kannst du|können sie) (?:\\S+ ){0,4}(?:merken|speichern)${NO_DESTINATION}`,
  ],
  offersSave: [`ich (?:\\S+ ){0,6}(?:merken?|immer|speichern?${NO_DESTINATION})`],
  aboutSaving: ["merk\\w*|speicher\\w*|behalte\\w*|immer"],
  negates: ["nein|nicht|nichts|nie|niemals|kein\\w*|ohne|stopp"],
  hedges: ["wenn|falls|sofern|außer|aber|oder|ob|vielleicht|sagte|schrieb|frage?|prüfe?"],
  alternatives: ["oder"],
  statesAFact: ["merke? dir,? dass"],
  asksPolitely: ["(?:kannst|könntest|würdest) du|(?:können|könnten|würden) sie"],
  takesBack: ["vergiss (?:es|das)|doch (?:lieber )?nicht|nur (?:dieses (?:eine )?mal|diesmal)|anders überlegt"],
};
