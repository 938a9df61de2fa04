import { readDates } from "../calendar/read-dates";
import { readTimes } from "../calendar/read-times";
import { keyOfNumeral, shiftKey } from "../numbers/decimal";
import { readNumbers } from "../numbers/read-numbers";
import type { SearchValue } from "../search-value";
import { wholeDate } from "../spellings/date";
import { readGroups, ungrouped } from "../spellings/groups";
import { wholeDateTime } from "../spellings/instant";
import { wholeTime } from "../spellings/time";
import { findPhrase } from "../text/find-phrase";
import { foldValue } from "../text/fold";
import type { Place } from "../text/passage";
import { listing, matchesOf, spanOf, type Reading } from "../text/reader";
import type { TextIndex } from "../text/text-index";

const anyNumber = listing(readNumbers);
const anyDate = listing(readDates);
const anyTime = listing(readTimes);
const anyGroup = listing(readGroups);

const TOKEN = /[\p{L}\p{N}#/~][\p{L}\p{N}@/\\._+'-]{1,120}[\p{L}\p{N}]/gu;

/** The words, ids, addresses and paths of a text, filed by their first and by their last two characters. */
function readTokens(text: string): Reading[] {
  return matchesOf(TOKEN, text).flatMap((match) => keysOf(match[0]).map((key) => ({ ...spanOf(match), key })));
}

function keysOf(token: string): string[] {
  return [`${token.slice(0, 2)}>`, `<${token.slice(-2)}`];
}

/** How many characters lie between what two texts share at their start and at their end. */
function slip(a: string, b: string): number {
  const shortest = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < shortest && a[head] === b[head]) head++;
  while (head + tail < shortest && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  return Math.max(a.length, b.length) - head - tail;
}

function isSlipOf(a: string, b: string): boolean {
  const differing = slip(a, b);
  const isSwap = differing === 2 && [...a].sort().join("") === [...b].sort().join("");
  return isSwap || differing <= (a.length >= 7 ? 2 : 1);
}

function nearNumber(key: string, texts: TextIndex): Place | undefined {
  const byKey = texts.read(readNumbers);
  const flipped = key.startsWith("-") ? key.slice(1) : `-${key}`;
  const scaled = key === "0" ? [] : [1, -1, 2, -2, 3, -3].map((places) => shiftKey(key, places));
  const exact = [flipped, ...scaled].flatMap((other) => byKey.get(other) ?? []).find(({ role }) => !role);
  if (exact) return exact;
  // The same digits with another unit: "12 euro" for 12 cents.
  const measured = byKey.get(key)?.find(({ unit, role }) => unit && !role);
  if (measured) return { passage: measured.passage, ...measured.reach };
  return texts
    .read(anyNumber)
    .get("")
    ?.find(
      ({ value, role }) => !role && value !== key && Math.max(key.length, value.length) > 2 && isSlipOf(value, key),
    );
}

function nearDate(iso: string, texts: TextIndex): Place | undefined {
  const [year, month, day] = iso.split("-");
  return texts
    .read(anyDate)
    .get("")
    ?.find(
      ({ value }) => value === `${year}-${day}-${month}` || value.endsWith(`-${month}-${day}`) || slip(value, iso) <= 2,
    );
}

function nearText(sought: SearchValue, texts: TextIndex): Place | undefined {
  const code = ungrouped(sought.text, sought.name);
  if (code !== null)
    return texts
      .read(anyGroup)
      .get("")
      ?.find(({ value }) => isSlipOf(value, code));
  const text = foldValue(sought.text);
  if (text.length < 4) return undefined;
  // The same letters in another case, where case matters.
  const [cased] = sought.caseMatters ? findPhrase(texts, text) : [];
  if (cased || text.length > 120 || text.includes(" ")) return cased;
  const isCode = /[\d@/.]/.test(text);
  return keysOf(text)
    .flatMap((key) => texts.read(readTokens).get(key) ?? [])
    .find(({ passage, start, end }) => {
      const token = passage.text.slice(start, end);
      return token !== text && (isSlipOf(token, text) || (isCode && (token.startsWith(text) || token.endsWith(text))));
    });
}

/** Where the user wrote something that the draft may be a slip of. */
export function findNearMiss(sought: SearchValue, texts: TextIndex): Place | undefined {
  const { text } = sought;
  if (typeof sought.value === "boolean" || sought.members.length > 0) return undefined;
  const key = keyOfNumeral(text);
  if (key !== null) return nearNumber(key, texts);
  const date = wholeDate(text);
  if (date !== null) return nearDate(date, texts);
  if (wholeTime(text) === null && !wholeDateTime(text)) return nearText(sought, texts);
  const minutes = /:\d\d/.exec(text)?.[0] ?? ":00";
  return texts
    .read(anyTime)
    .get("")
    ?.find(({ value, maybeNumber }) => !maybeNumber && value.slice(2, 5) === minutes);
}
