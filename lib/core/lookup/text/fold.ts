interface Step {
  text: string;
  /** Triples for each piece whose length changed: its folded end, its original start and its original end. */
  shifts: number[];
}

/** A text with case, spacing and Unicode forms evened out, and the way back to its original offsets. */
export interface FoldedText {
  /** Each run of white space is one space, or one line break if it held any. A long dash is " - ". */
  text: string;
  steps: Step[];
}

/** A no-break space between groups of digits is kept, because it says that they are one number. */
const DIGIT_SPACE = "\u202f";

// The bounds keep the regular expression's stack, and the reordering of marks, small on any input.
const UNEVEN = /(?: ?—){1,9} ?|[^]\p{M}{1,30}|[\u1100-\u11ff]{2,3}|[^\n -~]/gu;
/** Latin letters, punctuation, currency signs and arrows combine with nothing, and are far quicker to search for. */
const MAY_COMBINE = /[^\0-\u02ff\u2000-\u20cf\u2190-\u2bff]/;
const UNEVEN_ALONE = /(?: ?—){1,9} ?|[^\n -~]/g;
const SPACING = /\s{2,}|[^\S\n ]/g;
const PLAIN = /^[\n -~]*$/;
const INVISIBLE = /^[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]$/;

/** Where the Arabic, Persian, Devanagari and Thai digits start. */
const ZEROS = [0x660, 0x6f0, 0x966, 0xe50];

const PUNCTUATION = new Map([
  ...[..."‘’‚ʼ´"].map((mark) => [mark, "'"] as const),
  ...[..."“”„«»"].map((mark) => [mark, '"'] as const),
  ...[..."‐‑−"].map((mark) => [mark, "-"] as const),
  ["→", "->"],
  [DIGIT_SPACE, DIGIT_SPACE],
]);

const foldedCharacters = new Map<string, string>();

function foldDash({ length }: string, at: number, text: string): string {
  return `${text[at - 1] === "\n" ? "" : " "}-${text[at + length] === "\n" ? "" : " "}`;
}

function foldCharacter(character: string, at: number, text: string): string {
  if (character.includes("—")) return foldDash(character, at, text);
  let folded = foldedCharacters.get(character);
  if (folded !== undefined) return folded;
  const zero = ZEROS.find((first) => character.charCodeAt(0) >= first && character.charCodeAt(0) < first + 10);
  if (INVISIBLE.test(character)) folded = "";
  else if (zero !== undefined) folded = String(character.charCodeAt(0) - zero);
  // NFKC would turn 10² into 102, and the ordinal sign into a letter.
  else if (/^[\p{No}ºª™]$/u.test(character)) folded = character;
  else folded = PUNCTUATION.get(character) ?? character.normalize("NFKC").toLowerCase();
  folded = folded.replace("ς", "σ");
  // A ligature for a whole phrase would multiply the text's length.
  if (folded.length > character.length + 3) folded = character;
  if (foldedCharacters.size < 20_000) foldedCharacters.set(character, folded);
  return folded;
}

function replacing(text: string, pattern: RegExp, replace: (piece: string, at: number, text: string) => string): Step {
  const shifts: number[] = [];
  let growth = 0;
  const replaced = text.replace(pattern, (piece: string, at: number) => {
    const replacement = replace(piece, at, text);
    growth += replacement.length - piece.length;
    if (replacement.length !== piece.length) shifts.push(at + piece.length + growth, at, at + piece.length);
    return replacement;
  });
  return { text: replaced, shifts };
}

function foldSpacing(run: string, at: number, text: string): string {
  if (/[\n\r\u2028\u2029]/.test(run)) return "\n";
  return /^\d[\u00a0\u2009\u202f]\d{3}/.test(text.slice(Math.max(0, at - 1), at + 4)) ? DIGIT_SPACE : " ";
}

/** Folded text with one kind of space, as phrases are compared. Its length stays the same. */
export function flatten(folded: string): string {
  return folded.replace(/[\n\u202f]/g, " ");
}

/**
 * The same text, in one byte a character where it fits. One curly quote leaves a string at two, even after it has been
 * replaced, and V8 then compiles every pattern a second time, in a slower form.
 */
export function compact(text: string): string {
  return JSON.parse(JSON.stringify(text));
}

export function fold(original: string): FoldedText {
  const spaced = replacing(original, SPACING, foldSpacing);
  if (PLAIN.test(spaced.text)) return { text: spaced.text.toLowerCase(), steps: [spaced] };
  const evened = replacing(spaced.text, MAY_COMBINE.test(spaced.text) ? UNEVEN : UNEVEN_ALONE, foldCharacter);
  return { text: compact(evened.text.toLowerCase()), steps: [evened, spaced] };
}

/** The form in which two whole values are compared. */
export function foldValue(value: string): string {
  if (/^[ -~]*$/.test(value) && !value.includes("  ")) return value.trim().toLowerCase();
  return flatten(fold(value).text).trim();
}

function stepBack({ shifts }: Step, offset: number): number {
  let [low, high] = [0, shifts.length / 3];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((shifts[middle * 3] ?? 0) <= offset) low = middle + 1;
    else high = middle;
  }
  const unshifted = low === 0 ? offset : offset - (shifts[low * 3 - 3] ?? 0) + (shifts[low * 3 - 1] ?? 0);
  // An offset inside a piece that grew stays inside that piece.
  return Math.min(unshifted, shifts[low * 3 + 2] ?? unshifted);
}

export function originalOffset(folded: FoldedText, offset: number): number {
  return folded.steps.reduce((at, step) => stepBack(step, at), offset);
}
