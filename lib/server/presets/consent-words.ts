// English and Dutch. Each pattern reads one sentence of folded text: lower case, with plain quotation marks.

function anyOf(...patterns: string[]): RegExp {
  return new RegExp(String.raw`(?<![\p{L}'])(?:${patterns.join("|")})(?![\p{L}'])`, "u");
}

const CLAUSE_START = String.raw`(?<=^|[,:;–—-] ?|\b(?:and|please|also|just|then|so|yes|en|ja|(?:can|could|would|will) you|you (?:can|may)) )`;
const THIS = "(?:it|this|that|these|them|my|our|his|her|their|the|dit|dat|het|deze|die|mijn|ons|onze|zijn|haar|de)";
/** "Save it to the desktop" is a job for a tool, and no consent. */
const NO_DESTINATION = String.raw`(?!.{0,80} (?:to|in|into|as|under|on|at|naar|als|onder) )`;
const FOR_LATER = [
  "from now on|going forward|(?:for|in) (?:the )?future|for (?:the )?next time|by default",
  "(?:as|make (?:it|this|that)) (?:my|our|the|a) (?:default|preset)|as (?:default|preset)",
  "voortaan|vanaf nu|voor de volgende keer|in het vervolg|als standaard",
];

/** The user tells the agent to keep something. */
export const SAYS_SAVE = anyOf(
  ...FOR_LATER,
  `${CLAUSE_START}(?:remember|memori[sz]e)(?! (?:to|when|how|what|why|who)\\b|[,:])`,
  `${CLAUSE_START}(?:save|store|bewaar) ${THIS}${NO_DESTINATION}`,
  `${CLAUSE_START}always (?:use|pay|send|book|bill|charge|ship|deliver|take|pick|choose|put|remember)`,
  `${CLAUSE_START}(?:gebruik|betaal|stuur|boek|kies|neem)(?: \\p{L}+){0,3} altijd`,
  `${CLAUSE_START}(?:onthoud|onthou)(?! om\\b)`,
  `${CLAUSE_START}sla ${THIS}(?: \\S+){0,3} op${NO_DESTINATION}`,
  `(?:mag|kun|kan|wil) (?:je|u) (?:\\S+ ){0,4}(?:onthouden|bewaren|opslaan)${NO_DESTINATION}`,
);

/** The assistant offers to keep something. */
export const OFFERS_SAVE = anyOf(
  ...FOR_LATER,
  `(?:i|me to) (?:also )?(?:remember|always|(?:save|store) ${THIS}${NO_DESTINATION})`,
  `ik (?:\\S+ ){0,6}(?:onthouden|onthoud|altijd|(?:bewaren|bewaar|opslaan)${NO_DESTINATION})`,
);

export const ABOUT_SAVING = anyOf(
  ...FOR_LATER,
  "remember\\p{L}*|memori[sz]e|sav(?:e|ed|ing)|stor(?:e|ed|ing)|keep|always|onthou\\p{L}*|bewa(?:ar|ren)|opslaan|sla|altijd",
);

export const NEGATES = anyOf("no|not|never|stop|without|cannot|dont|\\p{L}+n't|nee|niet|nooit|geen|zonder");

export const HEDGES = anyOf(
  "if|unless|until|except|but|or|maybe|perhaps|might|whether|once|said|says|wrote",
  "ask|check|confirm|verify|vraag|controleer",
  "als(?! standaard)|tenzij|totdat|behalve|of(?= niet)|misschien|mits|indien|zei|schreef",
);

/** "Remember that the shop shuts at five" is about something else, unless it names the slot. */
export const STATES_A_FACT = anyOf(
  "^remember (?:that )?(?:i|we|you|he|she|they|there)",
  "^remember that (?:the|a|it|this|my|our)",
  "^onthoud dat (?:de|het|ik|wij|we|je|hij|zij|er|mijn|onze)",
);

/** A question in form only. */
export const ASKS_POLITELY = anyOf("(?:can|could|would|will) you|(?:kun|kan|wil|zou) (?:je|u)");

export const TAKES_BACK = anyOf(
  "forget (?:it|that|this|about)|never ?mind|scratch that|on second thoughts?|changed my mind|actually,? (?:no|don't)",
  "(?:just|only) this (?:once|time)|this time only|vergeet (?:het|dat|dit)|laat maar|toch (?:maar )?niet|alleen deze keer",
);
