/** Scripts that are written without spaces: any character of theirs can start or end a word. */
export const UNSPACED =
  "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}ー";

const LETTER = `(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}_]`;

// A date, an address, a path and an id are each one token, so their inner punctuation joins.
const JOINED_BEFORE = new RegExp(
  `(?:${LETTER}[-.@+&]?|${LETTER}'(?<!\\b[dl]')|[/\\\\]\\.?|[/\\\\*~]\\.|(?:^|[\\s"'\`(])(?:\\.|--?))$`,
  "u",
);
const JOINED_AFTER = new RegExp(
  `^(?:[-./\\\\@+&]?${LETTER}|[/\\\\][.*~]\\S|'(?!(?:s|ll|d|ve|re|m)\\b)${LETTER}|\\?\\w+=|\\+\\+)`,
  "u",
);
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, "u");
const ENDS_UNSPACED = new RegExp(`[${UNSPACED}]$`, "u");

export function startsToken(text: string, start: number): boolean {
  if (start === 0 || text[start - 1] === " ") return true;
  const before = text.slice(Math.max(0, start - 4), start);
  const first = text.slice(start, start + 2);
  if (STARTS_UNSPACED.test(first)) return !/[/\\@]$/.test(before);
  if (/^\d/.test(first) && /\d[,:]$/.test(before)) return false;
  if (/^["'([{<]/.test(first)) return true;
  if (/^[/\\]/.test(first) && /[.~:]$/.test(before)) return false;
  return !JOINED_BEFORE.test(before);
}

export function endsToken(text: string, end: number): boolean {
  if (end === text.length || text[end] === " ") return true;
  const after = text.slice(end, end + 24);
  const last = text.slice(Math.max(0, end - 2), end);
  if (/^\p{M}/u.test(after)) return false;
  if (ENDS_UNSPACED.test(last)) return !/^(?:[/\\@]|\.[a-z])/.test(after);
  if (/\d$/.test(last) && /^[,:]\d/.test(after)) return false;
  if (/["')\]}>]$/.test(last)) return true;
  // Korean attaches its particles to the word.
  if (/^(?:에게|한테|에서|으로|[은는이가을를에의로와과님])/.test(after)) return true;
  return !JOINED_AFTER.test(after);
}

export function isWholeToken(text: string, start: number, end: number): boolean {
  return startsToken(text, start) && endsToken(text, end);
}
