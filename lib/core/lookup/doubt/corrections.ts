import type { Span } from "../text/passage";
import { WORD_END, WORD_START } from "../text/patterns";
import { matchesOf, spanOf, type Reading } from "../text/reader";

/** A sentence in which the user corrects themselves. It starts at the words that say so. */
export interface Correction extends Reading {
  /** Where the new value may stand. */
  scope: Span;
  /** It withdraws what was just said, and puts nothing in its place. */
  withdraws: boolean;
}

const WITHDRAWS =
  "never ?mind|scratch that|strike that|forget (?:it|that|about (?:it|that))|ignore that|disregard that|cancel that(?=[.,!]|$)|don't do (?:it|that)|(?:don't|do not) (?:pay|send|book|order) (?:it|that|him|her|them|anything)(?=[.,!]|$)|(?<=(?:actually|wait|stop)[,.!]? )don't(?: \\w+ (?:it|that))?(?=[.,!]|$)|changed my mind|" +
  "laat (?:dat )?maar(?: zitten)?(?=[.,!]|$)|vergeet (?:dat|het)(?: maar)?(?=[.,!]|$)|toch (?:maar )?niet(?=[.,!]|$)|doe (?:het )?(?:toch )?maar niet";
const CORRECTS =
  "(?<=^|[.,!?\\n—–-] ?|\\b(?:no|but|oh|well|is|it's|i|we) )actually|actually(?= \\W?\\d)|typo|foutje|uh|um|(?<=^|\\n)(?:let's do|only|just)(?= \\W?\\d\\S*(?: \\w+)?\\W?$)|(?:lower|raise|reduce|increase|move) (?:it|that) to|sorry|oops|whoops|correction|i meant?|make (?:that|it)|change (?:that|it|this|the \\w+) to|should (?:only |just )?(?:be|have been)|let's (?:go with|say)|can we do|i(?:'d| would) prefer|reschedule(?: it| that)? to|wrong \\w+(?=[,.!:])|on second thoughts?|my (?:mistake|bad)|or rather|wait(?=[,.!:])|" +
  "(?<=^|[.,!?\\n-] ?)(?:no|nope|nee)(?=[,.!:]| wait| i | make| wacht| \\W?\\d[\\d.,]*$)|" +
  // A short reply that is little more than a new value.
  "^(?:(?:ok|okay|oké),? )?(?:then|dan(?: maar)?|(?:how|what) about)(?= \\S+(?: \\S+)?$)|" +
  "oeps|correctie|herstel(?=[,:])|ik bedoel(?:de)?|maak (?:er|daar)|doe (?:toch )?maar|toch|liever|eigenlijk|bij nader inzien|moet (?:zijn|worden)|(?:het|dat) moet|wacht(?=[,.!:])|pardon|(?:verander|wijzig|verzet) (?:dat|het(?: \\w+)?|de \\w+) (?:in|naar)";
// A message that starts with an asterisk, or is nothing but an amount, mends a slip in the one before.
const MARKER = new RegExp(
  `${WORD_START}(?:(${WITHDRAWS})|(instead(?! of)|in plaats daarvan|(?:is|works) better|is beter)|${CORRECTS})${WORD_END}|^\\*(?=[^ *]+$)|^[€$£](?= ?\\d[\\d.,]*$)`,
  "g",
);
const STANDS_ALONE = /(?:^|[.,;!?\n-]) ?(?:(?:i|i've|have|oh|no|ok|wait|actually|please|just|nee|ach|sorry) )*$/;
const SENTENCE_END = /(?<=\w{2}|\d|\W)[.!?](?: |$)|\n/;

function scopeAfter(text: string, from: number): Span {
  const rest = text.slice(from, from + 200);
  // "Sorry. It is 50." goes on in the next sentence.
  const lead = /^[\s,.!:;-]*/.exec(rest)?.[0].length ?? 0;
  const length = SENTENCE_END.exec(rest.slice(lead))?.index ?? rest.length - lead;
  return { start: from, end: from + lead + length };
}

function scopeBefore(text: string, to: number): Span {
  const before = text.slice(Math.max(0, to - 120), to).replace(/^[^]*(?:[.!?,] |\n)/, "");
  return { start: to - before.length, end: scopeAfter(text, to).end };
}

/** All under the key "", so that the newest can be listed. */
export function readCorrections(text: string): Correction[] {
  return matchesOf(MARKER, text).flatMap((match) => {
    const span = spanOf(match);
    const scope = match[2] === undefined ? scopeAfter(text, span.end) : scopeBefore(text, span.start);
    // "Actually, also send 50" adds to what was said.
    if (
      /\b(?:also|another|as well|too|ook|nog een)\b(?! (?:much|late|early|many))/.test(
        text.slice(scope.start, scope.end),
      )
    )
      return [];
    return [
      {
        start: Math.min(span.start, scope.start),
        end: span.end,
        key: "",
        scope,
        withdraws: match[1] !== undefined && STANDS_ALONE.test(text.slice(Math.max(0, span.start - 24), span.start)),
      },
    ];
  });
}
