import type { Consent } from "../topics/consent";

const CLAUSE_START = "(?<=^|[,:;–-] ?|\\b(?:en|ja) )";
const THIS = "(?:dit|dat|het|deze|die|mijn|ons|onze|zijn|haar|de)";
const NO_DESTINATION = "(?!.{0,80} (?:in|naar|als|onder) )";

export const consent: Consent = {
  forLater: ["voortaan|vanaf nu|voor de volgende keer|in het vervolg|als standaard"],
  saysSave: [
    `${CLAUSE_START}bewaar ${THIS}${NO_DESTINATION}`,
    `${CLAUSE_START}(?:gebruik|betaal|stuur|boek|kies|neem)(?: \\w+){0,3} altijd`,
    `${CLAUSE_START}(?:onthoud|onthou)(?! om\\b)|${CLAUSE_START}sla ${THIS}(?: \\S+){0,3} op${NO_DESTINATION}`,
    `(?:mag|kun|kan|wil) (?:je|u) (?:\\S+ ){0,4}(?:onthouden|bewaren|opslaan)${NO_DESTINATION}`,
  ],
  offersSave: [`ik (?:\\S+ ){0,6}(?:onthouden|onthoud|altijd|(?:bewaren|bewaar|opslaan)${NO_DESTINATION})`],
  aboutSaving: ["onthou\\w*|bewa(?:ar|ren)|opslaan|sla|altijd"],
  negates: ["nee|niet|nooit|geen|zonder|stop"],
  hedges: [
    "vraag|controleer|check|als(?! standaard)|tenzij|totdat|behalve|of(?= niet)|misschien|mits|indien|zei|schreef",
  ],
  alternatives: ["of niet"],
  statesAFact: ["onthoud dat (?:de|het|ik|wij|we|je|hij|zij|er|mijn|onze)"],
  asksPolitely: ["(?:kun|kan|wil|zou) (?:je|u)"],
  takesBack: ["vergeet (?:het|dat|dit)|laat maar|toch (?:maar )?niet|alleen deze keer"],
};
