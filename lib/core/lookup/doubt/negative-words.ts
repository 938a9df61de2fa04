import { endingIn, startingWith, wholeWords } from "../text/patterns";

/** Phrases with a negative word in them that rule nothing out. A limit is another kind of doubt. */
export const HARMLESS = wholeWords(
  [
    "(?:do ?n[o']?t|never) (?:forget|hesitate|mind|worry|know|remember|recall|recogni[sz]e|have(?! to))",
    "(?:did|have|has|had) not(?! say| mean| ask)",
    "why (?:not|don't)|not (?:only|just|sure)|if not|or not|can't wait",
    "without (?:delay|fail|asking|waiting|further \\w+)",
    "(?:without|zonder) (?!\\w+ing )[a-z]+(?= (?:for|voor) )|(?:kun|kan|wil) je niet even",
    "no (?:problem|worries|rush|thanks?|thank you|wait|sorry|i|it|that|please|make|let's|actually)",
    "(?:not?|don't \\w+) (?:more|less|fewer|later|earlier|higher|lower) than",
    "vergeet niet|niet vergeten|niet alleen|geen probleem|of niet|zo niet",
    "niet (?:meer|minder|later|eerder|hoger|lager) dan",
  ].join("|"),
  "g",
);

const REQUEST_STARTS =
  "then|please|also|just|instead|i|we|send|pay|use|book|make|set|put|give|keep|dan|stuur|betaal|maak|zet|gebruik";

/** All up to the start of a new request, which a negation before it does not reach. */
export const EARLIER_REQUEST = new RegExp(
  `^[^]*(?:${[
    `\\b(?:and|en) (?=(?:${REQUEST_STARTS})\\b)`,
    "\\b(?:just|instead(?! of)|unless|until|when|if|tenzij|wel) (?=\\S+ )",
    "(?<!\\b(?:not|n't|never) \\w+): ",
  ].join("|")})`,
);

/** These forbid all that follows in their clause. */
export const FORBIDS = wholeWords(
  [
    "do ?n[o']?t|never(?! (?:received|got|arrived|had|been|came|mind))",
    "(?:should|must|shall|need)(?: not|n't)|(?:let's|rather|better|please|prefer) not|not to|no need",
    "no longer (?:want|wish|use)|(?:i|we) (?:won't|will not)|you (?:can't|cannot|may not)",
    "(?:won't|will not|wouldn't|would not) (?:be )?(?:want|need|like|pay|go|us|tak)\\w*",
    "under no circumstances|refrain from|(?:avoid|stop) \\w+ing",
    "sure (?:\\w+ ){1,3}(?:doesn't|does not|isn't|won't)|(?:didn't|did not) (?:say|mean|ask)",
    "nooit|in geen geval|liever niet",
  ].join("|"),
);

const SMALL =
  "(?:the|a|an|my|our|his|her|their|that|this|to|for|on|at|in|from|with|by|into|via|of|any|be|called|named|" +
  "de|het|een|mijn|onze|die|dat|deze|naar|aan|voor|op|om|van|met|bij|uit|meer) ";
const EARLIER_ITEMS = `(?:(?:\\S+ ){1,3}(?:or|nor|of|noch) |(?:${SMALL})?\\S+ (?:and|en) (?!${SMALL})){0,4}`;
const ONE_WORD_AT_MOST = `(?:${SMALL}){0,3}(?:(?!${SMALL})[a-z]+ (?:${SMALL}){0,2})?`;
const OPENING_SIGN = "[\"'#€$£]?";

const EXCLUDING = [
  "not|no|neither|nor|without|except(?: for)?|excluding|exclude|other than|instead of|rather than|apart from",
  "(?<=^ )minus(?! [\\d€$£])|(?:every|any)(?:thing|one|body) besides|no longer (?:live|work|stay)",
  "(?:can't|cannot|away|busy|unavailable|afwezig|verhinderd) (?:on|op)",
  "avoid|skip|leave out|forget(?: about)?|ignore|(?:is|are|was)n't",
  "(?:any|every)(?:thing|one|body|where| \\w+) but|all (?:\\w+ )?but",
  "(?:can't|cannot|can not) (?:do|make|use|afford|come|go)(?: it)?",
  "niet|noch|zonder|behalve|uitgezonderd|met uitzondering van|in plaats van|i\\.?p\\.?v\\.?|vermijd",
].join("|");

/** These rule out the thing that they stand before, or a list of such things. */
export const EXCLUDES = endingIn(`(?:${EXCLUDING}) ${EARLIER_ITEMS}${ONE_WORD_AT_MOST}${OPENING_SIGN}`);

const REFUSING = [
  "(?:is|was|are)(?: not|n't) (?:right|correct|ok|okay|good|possible|an option|it|what|needed|the (?:right|one|correct))",
  "(?:is|was) (?:wrong|incorrect|no good|a mistake|a typo|too \\w+)",
  "(?:does ?n[o']t|won't|will not) (?:work(?: for|$)|suit)|(?:should|must)(?: not|n't)",
  "does ?n[o']t need to",
  "(?:hoeft|krijgt|mag) (?:geen|niets)|klopt niet|lukt (?:me |mij )?niet$|kan niet$|kan ik niet",
  "(?:is|was) (?:fout|verkeerd|onjuist|te (?:veel|duur|laat|vroeg))",
].join("|");

/** These rule out the thing that they follow. */
export const REFUSES = startingWith(`["']? ?(?:\\w+ )?(?:${REFUSING})`);

// Dutch puts its verb last, so "niet" and "geen" reach further, and "niet" may also follow what it rules out.
export const DUTCH_BEFORE = endingIn(`(?:niet|geen)(?: \\S+){0,6} ${OPENING_SIGN}`);
export const DUTCH_AFTER =
  /^(?:(?! (?:en|is|zijn|was|als|die|dat|ik) )[^:])* (?:niet|nooit)(?: meer)?(?: (?!ge|ontvangen)[a-z]+){0,2}$/;
/** With these verbs a Dutch clause reports, and forbids nothing. */
export const DUTCH_REPORT = wholeWords("heb|heeft|hebben|had|kan|kon|lukt|werkt|doet|weet|ben(?= )");
