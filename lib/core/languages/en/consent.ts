import type { Consent } from "../topics/consent";

const CLAUSE_START =
  "(?<=^|[,:;–-] ?|\\b(?:and|please|also|just|then|so|yes|(?:can|could|would|will) you|you (?:can|may)) )";
const THIS = "(?:it|this|that|these|them|my|our|his|her|their|the)";
/** "Save it to the desktop" is a job for a tool, and no consent. */
const NO_DESTINATION = "(?!.{0,80} (?:to|in|into|as|under|on|at) )";

export const consent: Consent = {
  forLater: [
    "from now on|going forward|(?:for|in) (?:the )?future|for (?:the )?next time|by default",
    "(?:as|make (?:it|this|that)) (?:my|our|the|a) (?:default|preset)|as (?:default|preset)",
  ],
  saysSave: [
    `${CLAUSE_START}(?:remember|memori[sz]e)(?! (?:to|when|how|what|why|who)\\b|[,:])`,
    `${CLAUSE_START}(?:save|store) ${THIS}${NO_DESTINATION}`,
    `${CLAUSE_START}always (?:use|pay|send|book|bill|charge|ship|deliver|take|pick|choose|put|remember)`,
  ],
  offersSave: [`(?:i|me to) (?:also )?(?:remember|always|(?:save|store) ${THIS}${NO_DESTINATION})`],
  aboutSaving: ["remember\\w*|memori[sz]e|sav(?:e|ed|ing)|stor(?:e|ed|ing)|keep|always"],
  negates: ["no|not|never|stop|without|cannot|dont|\\w+n't"],
  hedges: ["if|unless|until|except|but|or|maybe|perhaps|might|whether|once|said|says|wrote|ask|check|confirm|verify"],
  alternatives: ["or"],
  statesAFact: ["remember (?:that )?(?:i|we|you|he|she|they|there)|remember that (?:the|a|it|this|my|our)"],
  asksPolitely: ["(?:can|could|would|will) you"],
  takesBack: [
    "forget (?:it|that|this|about)|never ?mind|scratch that|on second thoughts?|changed my mind",
    "actually,? (?:no|don't)|(?:just|only) this (?:once|time)|this time only",
  ],
};
