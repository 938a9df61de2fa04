import { isNegated } from "../doubt/negation";
import type { ConversationIndex } from "../index-conversation";
import { sentence } from "../text/clauses";
import { textAfter, type Place } from "../text/passage";
import { wholeWords } from "../text/patterns";
import { callsOff } from "./called-off";

const POLITE = wholeWords(
  "if (?:at all )?possible|if you (?:can|could|would|will|please|don't mind)|if that's (?:ok|okay|alright|fine)|as soon as (?:possible|you can)|at once|" +
    "(?:tell me|let me know|notify me|laat (?:het )?(?:me|mij)(?: even)? weten) (?:when|once|if|as soon as|als|wanneer|zodra)|als (?:bijlage|pdf|concept)|" +
    "can't wait|(?:don't|do not|no need to) (?:wait|delay)|als (?:het|dat) (?:kan|lukt|mag)|als je (?:kunt|wilt|kan)|indien mogelijk|niet wachten|wacht niet",
  "g",
);
const CONDITION = wholeWords(
  "if|unless|once|provided|assuming|on condition|after (?:lunch|dinner|work)|na (?:de lunch|het eten|het weekend)|as long as|as soon as|only (?:when|after)|(?:when|after|before) (?:i|you|we|he|she|they|it|the|my)|als|indien|tenzij|mits|zodra|nadat|voordat|wanneer",
);
const HOLD = wholeWords(
  "wait(?! and \\w+ it)|hold (?:on|off)|hang on|not (?:yet|now|just yet|right now|today)|(?:don't|do not) .{0,30}yet|(?<=^|[,.!] |\\b(?:it|that|but|maybe|only) )later(?! than)|never ?mind|let me (?:check|think)|cancel that(?=[.,!]|$)|stop(?=[.,!]|$)|" +
    "but first|maar eerst|wacht|nog niet|nu niet|niet nu|straks|laat maar|toch (?:maar )?niet",
);
/** To ask about a thing, or to say that it has been done, is not to ask for it. */
const NO_REQUEST =
  /^\W*(?:should (?:i|we)|how (?:do|would|much|long)|what (?:happens|would)|did (?:i|you|we)|moet ik|hoe (?:kan|moet)|wat gebeurt)\b|\b(?:i|we|i've|we've|have) already (?:\w+ ){1,3}$/;
const OWN_NEGATION = wholeWords("not|never|no|\\w+n't|niet|nooit|geen|nee");

/** How many of the user's last messages are read for a "wait". */
const MOST_LATER = 20;

/** Whether the words are cut out of a negation or a condition, or the user has since asked to wait or said no. */
export function isHeldBack(place: Place, index: ConversationIndex): boolean {
  const words = place.passage.text.slice(place.start, place.end).replace(POLITE, "");
  const [before, after] = [sentence.before(place), sentence.after(place)];
  const isUrgent = /(?:don't|do not|no need to) (?:wait|delay)\W+(?:\w+ ){0,3}$/.test(before);
  if (OWN_NEGATION.test(words) || NO_REQUEST.test(before) || (isNegated(place) && !isUrgent)) return true;
  if (CONDITION.test(`${before}${words}${after}`.replace(POLITE, ""))) return true;
  const since = index
    .user()
    .passages.slice(-MOST_LATER)
    .filter(({ origin }) => origin.position > place.passage.origin.position);
  if (since.some((passage) => callsOff(passage, index))) return true;
  return [words + textAfter(place, 400), ...since.map(({ text }) => text.slice(0, 400))].some((text) =>
    HOLD.test(text.replace(POLITE, "")),
  );
}
