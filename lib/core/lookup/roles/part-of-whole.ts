import { LIST_ITEM } from "@/lib/core/pointers";
import { rememberInJudgement } from "@/lib/core/remember";
import { textOf } from "@/lib/core/request/clauses";
import { turnOf } from "@/lib/core/request/turns";
import type { ConversationIndex } from "../index-conversation";
import { isLedIn } from "../records/traits";
import type { SearchValue } from "../search-value";
import { sentence } from "../text/clauses";
import { fieldWords } from "../text/field-words";
import { labelOf } from "../text/labels";
import { wholeOf } from "../text/parts";
import { locationOf, quoteOf, textAfter, textBefore, type Passage, type Place, type Span } from "../text/passage";
import { startingWith } from "../text/patterns";
import { matchesOf, spanOf } from "../text/reader";
import { matcher, patternFor } from "../text/role-words";
import { warn } from "../warnings";
import type { Around, RoleDoubt } from "./held";
import { isInRequest } from "./rank";
import { isCapitalised } from "./rivals-at";

/** How far before a value the colon that opens its text is looked for. */
const REACH = 20_000;
const ENCLOSED =
  /(?<=```\w*\n)(?:(?!```)[^])*?(?=\n```)|(?<=(?:^|[\s:(])")[^"]+(?="(?!\w))|(?<=(?:^|[\s:(])')(?:[^'\n]|'(?=\w)){1,2000}(?='(?!\w))|(?<=(?:^|[\s:(])`)[^`\n]+(?=`)/g;

/** In words. */
const SHORTEST_PHRASE = 3;
const HOUSE_AFTER = /^ \d{1,4}[a-z]?(?![\w:]|[.,]\d)|^, \d{1,3}[a-z]?(?=,|\.?$)/;

const toLegalForm = patternFor(({ legalForms }, { grammar }) =>
  startingWith(`(?:${grammar.and} |& )?(?:[^\\s,.]+ ){1,4}?${legalForms}`),
);
const goesOn = matcher(({ joints }) => new RegExp(`^[.!]\\s${joints} `));

/** A field for a whole text, or a value that reads as one. */
export function isText({ name, text }: SearchValue): boolean {
  return fieldWords.end("text", name) || /^\p{Lu}\p{Ll}+(?: \p{Ll}+){3}/u.test(text);
}

const enclosedIn = rememberInJudgement(({ text }: Passage): Span[] => matchesOf(ENCLOSED, text).map(spanOf));

function enclosing({ passage, start, end }: Place): Span | undefined {
  return enclosedIn(passage).find((span) => span.start <= start && end <= span.end);
}

/** What follows "Save this:" runs to the end of the message, or of the line where it starts on the same one. */
function introduced(mention: Place): Span | undefined {
  const { text } = mention.passage;
  const before = textBefore(mention, REACH);
  const block = before.indexOf(":\n");
  const lineEnd = text.indexOf("\n", mention.end);
  if (/: $/.test(before)) return { start: mention.start, end: lineEnd < 0 ? text.length : lineEnd };
  return block < 0 ? undefined : { start: mention.start - before.length + block + 2, end: text.length };
}

/** A text that opens the reply to a question runs to the end of that reply. */
function answered({ passage, start }: Place, index: ConversationIndex): Span | undefined {
  const asked = start === 0 ? turnOf(passage, index)?.before.at(-1) : undefined;
  return asked?.text.trimEnd().endsWith("?") ? wholeOf(passage) : undefined;
}

/** "Running late. Send it now." */
function ordersTheCall(rest: Place, { doing }: Around): boolean {
  const isOneShortSentence = /^[.!]\s(?:[^\s.!?]+ ){1,3}[^\s.!?]+[.!]?$/.test(textOf(rest));
  return isOneShortSentence && isInRequest({ ...rest, start: rest.end - 2, end: rest.end - 1 }, doing());
}

/** The words that the user gave with a mention, and that no value of the call has. */
function leftOut(mention: Place, sought: SearchValue, around: Around): Place | null {
  const { usedAt, index } = around;
  const quoted = enclosing(mention);
  const whole = quoted ?? (isText(sought) ? (introduced(mention) ?? answered(mention, index)) : undefined);
  if (!whole) return null;
  const { passage } = mention;
  const sides = [
    { passage, start: whole.start, end: mention.start },
    { passage, start: mention.end, end: whole.end },
  ];
  // Where no mark ends the text, a word or two after it are a greeting, and "Then ..." is the next request.
  const isGreeting = (rest: string): boolean => /^\P{L}*(?:\p{L}+[\s,.!]*){1,2}$/u.test(rest.slice(0, 80));
  return (
    sides.find((side, at) => {
      const rest = passage.text.slice(side.start, side.end);
      return (
        /[\p{L}\p{N}]/u.test(rest) &&
        !(at === 1 && !quoted && (isGreeting(rest) || goesOn(passage, rest) || ordersTheCall(side, around))) &&
        usedAt(side).length === 0
      );
    }) ?? null
  );
}

/** The rest of what is in quotation marks, or follows a colon, where a value of any field is only its start. */
function restOfPhrase(mention: Place, { name }: SearchValue, { usedAt }: Around): Place | null {
  const isLong = textOf(mention).split(" ", SHORTEST_PHRASE).length === SHORTEST_PHRASE;
  const isQuoted = /["'`] ?$/.test(textBefore(mention, 2));
  const whole = isQuoted ? enclosing(mention) : isLong && textBefore(mention, 2) === ": " && sentence.around(mention);
  const rest = { passage: mention.passage, start: mention.end, end: whole ? whole.end : mention.end };
  // "Paris, France" is no longer name than "Paris".
  const quotedRest = isLong ? /^\W* \W*[\p{L}\d]/u : /^ [\p{L}&]/u;
  const moreWords = isQuoted ? quotedRest : fieldWords.hold("street", name) ? /^,? .*\d/ : /^ .*\d/;
  return moreWords.test(textOf(rest)) && usedAt(rest).length === 0 ? rest : null;
}

/** A name that goes on to a legal form, or that goes on at all where the field asks for it in full. */
function restOfName(mention: Place, { about }: SearchValue, { usedAt }: Around): Place | null {
  if (!isCapitalised(mention)) return null;
  const { passage, end } = mention;
  const isAskedInFull = labelOf(about.split(" ", 1)[0] ?? "", ["whole"]).senses.length > 0;
  const after = textAfter(mention, 80);
  const [words = ""] = toLegalForm(passage).exec(after) ?? (isAskedInFull ? /^ \p{L}+/u.exec(after) : null) ?? [];
  const rest = { passage, start: end, end: end + words.length };
  const isName =
    /^(?: \S{1,3})?(?: \p{Lu}\S*)+$/u.test(quoteOf(rest)) && !isLedIn(passage, words.trim().split(" ")[0] ?? "");
  return isName && usedAt(rest).length === 0 ? rest : null;
}

/** The number before or after a street, where the call has it nowhere. */
function houseNumber(mention: Place, { name, text }: SearchValue, { usedAt }: Around): Place | null {
  if (/\d/.test(text) || !/\p{Lu}/u.test(text) || !fieldWords.hold("street", name)) return null;
  const { passage, start, end } = mention;
  const [before, after] = [
    /\b\d{1,4}[a-z]?,? $/.exec(textBefore(mention, 8)),
    HOUSE_AFTER.exec(textAfter(mention, 10)),
  ];
  const number = after
    ? { passage, start: end, end: end + after[0].length }
    : before && { passage, start: start - before[0].length, end: start };
  return number && usedAt(number).length === 0 ? number : null;
}

/** Half of the text that the user gave. */
export const partOfWhole: RoleDoubt = ({ slot, sought, mentions }, around) => {
  if (typeof sought.value !== "string" || mentions.length === 0) return null;
  const isItem = LIST_ITEM.test(slot) && !fieldWords.end("text", sought.name);
  const takesText = !isItem && (isText(sought) || fieldWords.end("title", sought.name));
  const rests = mentions
    .slice(0, 4)
    .map((mention) =>
      takesText
        ? leftOut(mention, sought, around)
        : (restOfPhrase(mention, sought, around) ??
          restOfName(mention, sought, around) ??
          houseNumber(mention, sought, around)),
    );
  const [rest] = rests;
  if (!rest || rests.includes(null)) return null;
  return warn("part_of_whole", undefined, locationOf({ ...rest, end: Math.min(rest.end, rest.start + 200) }));
};
