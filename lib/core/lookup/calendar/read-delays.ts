import { cardinalWords, smallNumber } from "../numbers/number-names";
import { wholeWords } from "../text/patterns";
import { matchesOf, spanOf, type Reading } from "../text/reader";

const COUNT = `(?:half an?|een hal(?:f|ve)|anderhal(?:f|ve)|a quarter of an|\\d{1,5}(?:[.,]\\d\\d?)?|an?|${cardinalWords(1, 99)})`;
const UNIT =
  "(?:seconds?|secs?|seconden?|minutes?|mins?|minuut|minuten|kwartier(?:tje)?|hours?|hrs?|h|uur(?:tje)?|uren|days?|dag|dagen|weeks?|weken)";
const PART = `(${COUNT})( and a half)? ?(${UNIT})\\b( and a half)?`;
const PARTS = new RegExp(PART, "g");
const LENGTH = `${PART}(?:(?:,| and| en)? ${PART}){0,2}`;
// English "over 3 hours" is a length of time, and Dutch "over 3 uur" a moment.
const DELAY = wholeWords(
  `(?:in|after|na|over(?! \\S+ (?:hour|minute(?!n)|day|weeks))) ${LENGTH}(?: from now)?|${LENGTH} from now`,
  "g",
);

const SECONDS: Record<string, number> = { s: 1, m: 60, k: 900, h: 3600, u: 3600, d: 86_400, w: 604_800 };

function countOf(words: string): number {
  if (words.startsWith("ander")) return 1.5;
  if (/hal[fv]/.test(words)) return 0.5;
  if (words.includes("quarter")) return 0.25;
  if (/^an?$/.test(words)) return 1;
  return /^\d/.test(words) ? Number(words.replace(",", ".")) : smallNumber(words);
}

/** Moments that are counted from now: "in 3 hours", "over een half uur". The key is the delay in milliseconds. */
export function readDelays(text: string): Reading[] {
  return matchesOf(DELAY, text).map((match) => {
    let seconds = 0;
    for (const [, count = "", half, unit = "", halfAfter] of matchesOf(PARTS, match[0])) {
      seconds += (countOf(count) + ((half ?? halfAfter) ? 0.5 : 0)) * (SECONDS[unit.charAt(0)] ?? 0);
    }
    return { ...spanOf(match), key: String(Math.round(seconds * 1000)) };
  });
}
