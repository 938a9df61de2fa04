import type { Language } from "../languages/language";
import { LANGUAGES } from "../languages/languages";
import { languageOf, languagesOf, wordsOf } from "../lookup/text/language-of";
import { overlaps, type Passage, type Place, type Span } from "../lookup/text/passage";
import { matchesOf } from "../lookup/text/reader";
import { rememberInJudgement } from "../remember";
import { lexiconOf } from "./lexicon";
import { mayDoubt, moodOf, type Mood, type Reading } from "./mood";
import { sentencesIn, withoutQuotations } from "./sentences";

/** What came between a clause and the one before it in its sentence. */
type Link = "none" | "joiner" | "contrast" | "break";

export interface Clause extends Place, Reading {
  /** One object for all the clauses of a sentence. */
  sentence: Place;
  link: Link;
  language: Language;
}

interface Piece extends Span {
  link: Link;
  isCondition: boolean;
}

const DOUBTING: readonly Mood[] = ["stop", "no", "refusal"];
/** The language of so short a message may have been told wrong. */
const LONGEST_MISTOLD = 60;
/** These take in the verbless pieces after them, so that a list stays with its verb. */
const OPEN_ENDED: readonly Mood[] = ["order", "goAhead", "refusal", "question", "statement"];

function piecesOf(text: string, sentence: Span, language: Language): Piece[] {
  const words = text.slice(sentence.start, sentence.end);
  const pieces: Piece[] = [];
  let open: Omit<Piece, "end"> = { start: sentence.start, link: "none", isCondition: false };
  const close = (end: number): boolean =>
    /[^\s,.]/.test(text.slice(open.start, end)) && pieces.push({ end, ...open }) > 0;
  for (const { index, groups = {}, 0: boundary } of matchesOf(lexiconOf(language).boundary, words)) {
    if (groups.none !== undefined) continue;
    const isCondition = groups.condition !== undefined;
    const link = isCondition ? "none" : groups.joiner ? "joiner" : groups.contrast ? "contrast" : "break";
    const start = sentence.start + index + (isCondition ? 0 : boundary.length);
    // Of boundaries in a row, as in ", but if", the one that is a word counts.
    const kept = close(sentence.start + index) || link === "joiner" || link === "contrast" ? link : open.link;
    open = { start, link: kept, isCondition };
  }
  close(sentence.end);
  const [only] = pieces;
  const main = pieces.length === 1 && only?.isCondition ? words.search(lexiconOf(language).mainClause) : -1;
  if (!only || sentence.start + main <= only.start) return pieces;
  const start = sentence.start + main;
  return [
    { ...only, end: start - 1 },
    { start, end: sentence.end, link: "break", isCondition: false },
  ];
}

/** A passage's own language reads it. What that makes nothing of may be a stop in another, such as "nein". */
function readPiece(words: string, isAsked: boolean, passage: Passage): Reading & { language: Language } {
  const [language] = languagesOf(passage) as [Language];
  const first = { language, ...moodOf(words, isAsked, language) };
  const own = languageOf(passage) === null ? { ...first, mood: "fragment" as const } : first;
  const isUnknown =
    own.mood === "fragment" || own.mood === "statement" || (own.bare && !lexiconOf(language).verb.test(own.body));
  if (!isUnknown || own.body === "") return own;
  const mayBeIn = passage.text.length <= LONGEST_MISTOLD ? LANGUAGES : languagesOf(passage);
  const others = mayBeIn
    .filter((other) => other !== language && mayDoubt(words, other))
    .map((language) => ({ language, ...moodOf(words, isAsked, language) }));
  return others.find(({ mood }) => mood === "stop" || (own.mood === "fragment" && DOUBTING.includes(mood))) ?? own;
}

function joins(last: Clause, next: Clause): boolean {
  // "Insurance: no" fills in a detail.
  if (last.mood === "fragment" && last.body !== "" && next.mood === "no") return last.passage.text[last.end] === ":";
  if (last.mood === "condition") return next.link === "joiner" && (next.mood !== "order" || next.bare === true);
  if (!OPEN_ENDED.includes(last.mood) || next.link === "contrast") return false;
  if (next.mood === "fragment") return true;
  return next.link === "joiner" && next.bare === true && last.mood !== "order" && last.mood !== "goAhead";
}

function clausesIn(text: string, sentence: Place): Clause[] {
  const { passage } = sentence;
  const [language] = languagesOf(passage) as [Language];
  const clauses: Clause[] = [];
  for (const { start, end, link, isCondition } of piecesOf(text, sentence, language)) {
    const words = text.slice(start, end);
    const isAsked = end === sentence.end && words.includes("?");
    const reading = isCondition
      ? { mood: "condition" as const, body: words, language }
      : readPiece(words, isAsked, passage);
    const clause: Clause = { passage, start, end, sentence, link, ...reading };
    const last = clauses.at(-1);
    if (last && !isCondition && joins(last, clause)) Object.assign(last, { end, body: `${last.body}, ${clause.body}` });
    else if (clause.mood !== "fragment" || clause.body !== "" || (!last && end === sentence.end)) clauses.push(clause);

    // In "yes cancel it" and "no don't", a second clause follows with no comma.
    if ((clause.mood !== "yes" && clause.mood !== "no") || clause.body === "") continue;
    const rest = readPiece(clause.body, false, passage);
    clauses.push({ ...clause, ...rest, start: Math.max(start, text.lastIndexOf(clause.body, end)), link: "break" });
  }
  return clauses;
}

/** The clauses of a message, in their order. */
export const clausesOf = rememberInJudgement((passage: Passage): Clause[] => {
  const text = withoutQuotations(passage);
  return sentencesIn(text, wordsOf(passage)).flatMap((sentence) => clausesIn(text, { passage, ...sentence }));
});

/** The first clause that a place is in. */
export function clauseAt(place: Place): Clause | undefined {
  return clausesOf(place.passage).find((clause) => overlaps(clause, place));
}

export function textOf({ passage, start, end }: Place): string {
  return passage.text.slice(start, end);
}

export function isYes({ mood }: Clause): boolean {
  return mood === "yes" || mood === "goAhead";
}

/** "Yes, but ..." is no yes yet. */
export function isQualified(clause: Clause, next: Clause | undefined): boolean {
  return isYes(clause) && next?.sentence === clause.sentence && next.link === "contrast" && !isYes(next);
}
