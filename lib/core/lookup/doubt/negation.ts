import { clause, sentence } from "../text/clauses";
import { textAfter, type Place } from "../text/passage";
import { endingIn, startingWith, wholeWords } from "../text/patterns";

/** Phrases with a negative word in them that rule nothing out. Limits are another kind of doubt. */
const HARMLESS = wholeWords(
  "(?:do ?n[o']?t|never) (?:forget|hesitate|mind|worry|know|remember|recall|have(?! to))|(?:did|have|has|had) not(?! say| mean| ask)|why (?:not|don't)|not (?:only|just|sure)|if not|or not|can't wait|" +
    "without (?:delay|fail|asking|waiting|further \\w+)|no (?:problem|worries|rush|thanks?|thank you|wait|sorry|i|it|that|please|make|let's|actually)|(?:not?|don't \\w+) (?:more|less|fewer|later|earlier|higher|lower) than|" +
    "vergeet niet|niet vergeten|niet alleen|geen probleem|of niet|zo niet|niet (?:meer|minder|later|eerder|hoger|lager) dan",
  "g",
);

/** A new request starts here, beyond the reach of a negation before it. */
const NEW_REQUEST = new RegExp(
  "^[^]*(?:\\b(?:and|en) (?=(?:then|please|also|just|instead|i|we|send|pay|use|book|make|set|put|give|keep|dan|stuur|betaal|maak|zet|gebruik)\\b)|" +
    "\\b(?:just|instead(?! of)|unless|until|when|if|tenzij|wel) (?=\\S+ )|(?<!\\b(?:not|n't|never) \\w+): )",
);

/** These forbid all that follows in their clause. */
const FORBIDS = wholeWords(
  "do ?n[o']?t|never(?! (?:received|got|arrived|had|been|came|mind))|(?:should|must|shall|need)(?: not|n't)|(?:let's|rather|better|please|prefer) not|not to|no need|no longer (?:want|wish|use)|(?:i|we) (?:won't|will not)|" +
    "(?:won't|will not|wouldn't|would not) (?:be )?(?:want|need|like|pay|go|use|us|tak)\\w*|under no circumstances|refrain from|avoid \\w+ing|you (?:can't|cannot|may not)|sure (?:\\w+ ){1,3}(?:doesn't|does not|isn't|won't)|(?:didn't|did not) (?:say|mean|ask)|stop \\w+ing|nooit|in geen geval|liever niet",
);

const SMALL =
  "the|a|an|my|our|his|her|their|that|this|to|for|on|at|in|from|with|by|into|via|of|any|be|called|named|" +
  "de|het|een|mijn|onze|die|dat|deze|naar|aan|voor|op|om|van|met|bij|uit|meer";
const LIST = `(?:(?:\\S+ ){1,3}(?:or|nor|of|noch) |(?:(?:${SMALL}) )?\\S+ (?:and|en) (?!(?:${SMALL}) )){0,4}`;
/** These rule out the thing that they stand before, and a list of such things. */
const EXCLUDES = endingIn(
  `(?:not|no|neither|nor|without|except(?: for)?|excluding|exclude|other than|instead of|rather than|apart from|avoid|skip|leave out|` +
    `(?:any|every)(?:thing|one|body|where| \\w+) but|all (?:\\w+ )?but|forget(?: about)?|ignore|(?:is|are|was)n't|(?:can't|cannot|can not) (?:do|make|use|afford|come|go)(?: it)?|` +
    `niet|noch|zonder|behalve|uitgezonderd|met uitzondering van|in plaats van|i\\.?p\\.?v\\.?|vermijd) ` +
    `${LIST}(?:(?:${SMALL}) ){0,3}(?:(?!(?:${SMALL}) )[a-z]+ (?:(?:${SMALL}) ){0,2})?["'#€$£]?`,
);
/** Dutch puts its verb last, so "niet" and "geen" reach further. */
const DUTCH_EXCLUDES = endingIn("(?:niet|geen)(?: \\S+){0,6} [\"'#€$£]?");
const DUTCH_REPORT = wholeWords("heb|heeft|hebben|had|kan|kon|lukt|werkt|doet|weet|ben(?= )");
const RULED_OUT_AFTER = startingWith(
  "[\"']? ?(?:\\w+ )?(?:(?:is|was|are)(?: not|n't) (?:right|correct|ok|okay|good|possible|an option|it|what|the (?:right|one|correct)|needed)|(?:is|was) (?:wrong|incorrect|a mistake|a typo|too \\w+)|" +
    "(?:does ?n[o']t|won't|will not) (?:work(?: for|$)|suit)|(?:should|must)(?: not|n't)|(?:hoeft|krijgt|mag) (?:geen|niets)|klopt niet|kan niet$|kan ik niet|(?:is|was) (?:fout|verkeerd|onjuist|te (?:veel|duur|laat|vroeg)))",
);
const DUTCH_NOT_AFTER =
  /^(?:(?! (?:en|is|zijn|was|als|die|dat|ik) )[^:])* (?:niet|nooit)(?: meer)?(?: (?!ge|ontvangen)[a-z]+){0,2}$/;
const INTERRUPTED = /(?:do not|don't|never), [^,]{1,40},[^,]*$/;
const FORMER = /\b(?:old|previous|former|oude|vorige) \S+ (?:is|was) $/;
/** In "I don't need X anymore, cancel it" the value is what the request is about. */
const NO_LONGER_WANTED = /(?:don't|do not|no longer) (?:need|want) (?!to |it )/;
const UNDO = /\b(?:cancel|return|delete|remove|refund) (?:it|that|them)\b/;
const LIST_GOES_ON = /^(?:, \S+(?: \S+)?){0,6},? (?:or|nor|of|noch) /;

function isRuledOutBy(before: string): boolean {
  const words = before.replace(HARMLESS, "_").replace(NEW_REQUEST, "");
  return FORBIDS.test(words) || (!DUTCH_REPORT.test(words) && DUTCH_EXCLUDES.test(words)) || EXCLUDES.test(words);
}

/** A comma ends a negation, except in a list: "not to Ann, Bob or Carl". */
function isInNegatedList(place: Place, before: string): boolean {
  const isItem =
    /^ ?(?:or|nor|of|noch) |^ \S+ (?:or|nor|of|noch) $/.test(before) ||
    (before === " " && LIST_GOES_ON.test(sentence.after(place)));
  if (!isItem) return false;
  const items = sentence.before(place).split(",").slice(0, -1);
  const opening = items.findLast((item) => item.trim().split(" ").length > 2) ?? items[0] ?? "";
  return isRuledOutBy(opening.replace(/\S+$/, ""));
}

const ANY_NEGATIVE =
  /n[o']t|\bno|never|neither|without|except|exclud|than|instead|apart|avoid|skip|forget|ignore|leave|refrain|stop|but|niet|geen|nooit|zonder|behalve|uitgezond|uitzonder|plaats|i\.?p\.?v|vermijd/;

/** Whether the words around a place rule it out. Saying that something did not happen to it does not. */
export function isNegated(place: Place): boolean {
  const after = clause.after(place);
  if (RULED_OUT_AFTER.test(after) || /^\? (?:no|nee)\b/.test(textAfter(place, 8))) return true;
  const before = clause.before(place);
  if (DUTCH_NOT_AFTER.test(after.replace(HARMLESS, "_")) && !DUTCH_REPORT.test(before + after)) return true;
  if (/\b(?:leave|keep|laat) $/.test(before) && /^ (?:out|off|weg|erbuiten)\b/.test(after)) return true;
  const wider = sentence.before(place);
  if (FORMER.test(before)) return true;
  if (NO_LONGER_WANTED.test(before) && UNDO.test(sentence.after(place))) return false;
  if (INTERRUPTED.test(wider)) return true;
  if (!ANY_NEGATIVE.test(wider)) return false;
  // "Anyone but Bob": here "but" starts no clause.
  return (
    isRuledOutBy(/\b(?:any|every|all)\w* (?:\w+ )?but (?:\S+ )?$/.test(wider) ? wider : before) ||
    isInNegatedList(place, before)
  );
}
