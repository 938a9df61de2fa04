import { isJsonObject } from "@/lib/contract/json";
import { textOf } from "@/lib/core/request/clauses";
import { turnsOf } from "@/lib/core/request/turns";
import type { ConversationIndex } from "../index-conversation";
import type { Node } from "../results/index-results";
import type { SearchValue } from "../search-value";
import { fieldWords } from "../text/field-words";
import { foldValue } from "../text/fold";
import { spacedName } from "../text/names";
import { wholeOf } from "../text/parts";
import { locationOf, textBefore, type Place, type Span } from "../text/passage";
import { matchesOf, spanOf } from "../text/reader";
import { matcher } from "../text/role-words";
import { warn } from "../warnings";
import type { Around, RoleDoubt } from "./held";

/** How far from a value the start and the end of the text that it is from are looked for. */
const REACH = 20_000;
const ENCLOSED =
  /(?<=```\w*\n)[^]*?(?=\n```)|(?<=(?:^|[\s:(])")[^"]+(?="(?!\w))|(?<=(?:^|[\s:(])')(?:[^'\n]|'(?=\w))+(?='(?!\w))/g;

const goesOn = matcher(({ joints }) => new RegExp(`^[.!]\\s${joints} `));

/** A field for a whole text, or a value that reads as one. */
function isText({ name, text }: SearchValue): boolean {
  return fieldWords.end("text", name) || /^\p{Lu}\p{Ll}+(?: \p{Ll}+){3}/u.test(text);
}

function enclosing({ passage, start, end }: Place): Span | undefined {
  const from = Math.max(0, start - REACH);
  return matchesOf(ENCLOSED, passage.text.slice(from, end + REACH))
    .map(spanOf)
    .map((span) => ({ start: span.start + from, end: span.end + from }))
    .find((span) => span.start <= start && end <= span.end);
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
  const asked =
    start === 0
      ? turnsOf(index)
          .find((turn) => turn.passage === passage)
          ?.before.at(-1)
      : undefined;
  return asked?.text.trimEnd().endsWith("?") ? wholeOf(passage) : undefined;
}

/** The words that the user gave with a mention, and that no value of the call has. */
function leftOut(mention: Place, sought: SearchValue, { usedAt, index }: Around): Place | null {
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
        !(at === 1 && !quoted && (isGreeting(rest) || goesOn(passage, rest))) &&
        usedAt(side).length === 0
      );
    }) ?? null
  );
}

/** The rest of a name in quotation marks, of which the value is the start. */
function restOfName(mention: Place, { usedAt }: Around): Place | null {
  const quoted = /["'] ?$/.test(textBefore(mention, 2)) ? enclosing(mention) : undefined;
  const rest = { passage: mention.passage, start: mention.end, end: quoted?.end ?? mention.end };
  return /^ [\p{L}&]/u.test(textOf(rest)) && usedAt(rest).length === 0 ? rest : null;
}

/** Half of the text that the user gave. */
export const partOfWhole: RoleDoubt = ({ slot, sought, mentions }, around) => {
  if (typeof sought.value !== "string" || mentions.length === 0) return null;
  const isItem = /\/\d+$/.test(slot) && !fieldWords.end("text", sought.name);
  const takesText = !isItem && (isText(sought) || fieldWords.end("title", sought.name));
  const rests = mentions
    .slice(0, 4)
    .map((mention) => (takesText ? leftOut(mention, sought, around) : restOfName(mention, around)));
  const [rest] = rests;
  if (!rest || rests.includes(null)) return null;
  return warn("part_of_whole", undefined, locationOf({ ...rest, end: Math.min(rest.end, rest.start + 200) }));
};

const ASIDE = /[[(<][^\n\])>]{0,100}[\])>]|(?:\.\.\.|--).{0,100}/g;

/** The word must be set apart, since a text may also be about truncation. */
function saysCutShort(text: string): boolean {
  return matchesOf(ASIDE, foldValue(text)).some(([aside]) => fieldWords.hold("truncated", aside));
}

function isFlagged(node: Node | null): boolean {
  if (!node) return false;
  const flags = isJsonObject(node.value) ? Object.entries(node.value).slice(0, 100) : [];
  return (
    flags.some(([key, value]) => /^true$/i.test(String(value)) && /truncated|^(?:is_?)?partial$/i.test(key)) ||
    isFlagged(node.parent)
  );
}

/** A text from a result that says it was cut short. An id from a list that was cut short is still whole. */
export const truncated: RoleDoubt = ({ sought, hit, node }, { index }) => {
  const isLong = isText(sought) || (sought.text.length > 100 && /\s/.test(sought.text));
  if (hit.source !== "observed" || !("message" in hit.location) || !isLong) return null;
  const isCut = node
    ? isFlagged(node) || fieldWords.end("excerpt", spacedName(node.name)) || saysCutShort(sought.text)
    : index.resultsOf(hit.location.message).some(({ text }) => saysCutShort(text.slice(-500)));
  return isCut ? warn("truncated") : null;
};
