import { sentence } from "../text/clauses";
import { textAfter, textBefore, type Place } from "../text/passage";
import { wholeWords } from "../text/patterns";
import { matchesOf, spanOf } from "../text/reader";
import { isPlainYes } from "./plain-yes";

const NOW = wholeWords(
  "now|right away|straight ?away|at once|immediately|instantly|asap|as (?:soon|quickly|fast) as (?:possible|you can)|without delay|this (?:instant|minute)|today|" +
    "nu|meteen|direct|onmiddellijk|gelijk|per direct|per omgaande|zo (?:snel|spoedig) mogelijk|z\\.?s\\.?m|vandaag",
  "g",
);
/** "Now" that says how things are, not when to act. */
const NOT_WHEN_BEFORE =
  /\b(?:from|for|by|later|until|till|up to|am|is|are|i'm|it's|we're|vanaf|voor|tot|ben|zijn|heb|hebt|woon) (?:right )?$/;
const NOT_WHEN_AFTER = /^(?: (?:that|and then|on\b(?! \w)|en dan|toe|debit|flight|message|train)|'s)/;

const GO_AHEAD = wholeWords(
  "yes|yeah|yep|yup|proceed|go ahead|go for it|do it|do that|do so|please do|(?<=^|\\b(?:i|we) )confirm|confirmed|approved?|" +
    "ja|jazeker|akkoord|doe maar|doe het maar|ga (?:je gang|uw gang|door|verder)|bevestig|bevestigd",
);

/** Whether the quoted words say to act now, in so many words or as a go-ahead. */
export function meaningOfNow(place: Place): "now" | "go-ahead" | null {
  const words = place.passage.text.slice(place.start, place.end);
  const saysNow = matchesOf(NOW, words).some((match) => {
    const { start, end } = spanOf(match);
    const at = { passage: place.passage, start: place.start + start, end: place.start + end };
    return !NOT_WHEN_BEFORE.test(textBefore(at, 16)) && !NOT_WHEN_AFTER.test(textAfter(at, 12));
  });
  if (saysNow) return "now";
  // "Confirm" and "correct" are a yes only where they open their sentence.
  const before = sentence.before(place);
  const isYes = GO_AHEAD.test(before.slice(-3) + words) || (isPlainYes(before + words) && textAfter(place, 1) !== "?");
  return isYes && (GO_AHEAD.test(words) || isPlainYes(words)) ? "go-ahead" : null;
}
