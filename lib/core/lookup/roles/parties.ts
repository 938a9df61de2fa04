// Two fields that are named for one verb, such as `blocker` and `blocked`. The sentence says who does it to whom.
import { EVERY_LANGUAGE } from "@/lib/core/languages/vocabulary";
import { clausesOf, textOf } from "@/lib/core/request/clauses";
import { hasNegativeWord } from "../doubt/negation";
import { isCorrectedSince } from "../doubt/taken-back";
import { sentence } from "../text/clauses";
import { partOf } from "../text/parts";
import { overlaps, textBetween, type Passage, type Place } from "../text/passage";
import { matcher } from "../text/role-words";
import type { TextIndex } from "../text/text-index";
import type { Held } from "./held";

export interface Parties {
  /** The verb without an ending. */
  root: string;
  doer: Held;
  doneTo: Held;
}

const DOER = new RegExp(`^(\\p{L}{3,}?)${EVERY_LANGUAGE.fields.doerEndings}$`, "u");
const DONE_TO = new RegExp(`^(\\p{L}{3,}?)${EVERY_LANGUAGE.fields.doneToEndings}$`, "u");
const SHORT_ROOT = 6;
/** A few plain words, with no punctuation. */
const ONE_CLAUSE = /^(?: \p{L}+){1,5} #?$/u;

const isParticiple = matcher(({ participleEndings }) => new RegExp(`${participleEndings}$`));
const isLead = matcher(({ leads }) => new RegExp(`^${leads}$`));

const wordsIn = (text: string): string[] => text.match(/\p{L}+/gu) ?? [];

/** `referrer` and `referee` have one root, so a last letter that is doubled counts once. */
function rootsOf({ sought }: Held, pattern: RegExp): string[] {
  return sought.name.split(" ").flatMap((word) => pattern.exec(word)?.[1]?.replace(/(.)\1$/, "$1") ?? []);
}

function asParties(doer: Held, doneTo: Held): Parties | null {
  // A participle may have a prefix: `blokkeerder` and `geblokkeerde`.
  const areOne = (own: string, other: string): boolean =>
    own === other || (own.length > SHORT_ROOT && other.includes(own.slice(0, -1)));
  const root = rootsOf(doer, DOER).find((own) => rootsOf(doneTo, DONE_TO).some((other) => areOne(own, other)));
  return root === undefined ? null : { root, doer, doneTo };
}

export function partiesOf(a: Held, b: Held): Parties | null {
  return asParties(a, b) ?? asParties(b, a);
}

function isDeniedOrCorrected(opening: Place, texts: TextIndex): boolean {
  const whole = sentence.around(opening);
  return (
    hasNegativeWord(whole) ||
    clausesOf(opening.passage).some((clause) => clause.link === "contrast" && overlaps(clause, whole)) ||
    isCorrectedSince(opening, texts)
  );
}

/** A field's own word, as the "blocker" of "A has blocker B". One that is a form of the verb too does not count. */
function isNoun(word: string, { doer, doneTo }: Parties, passage: Passage): boolean {
  return [doer, doneTo].some(({ sought }) => sought.name.split(" ").includes(word)) && !isParticiple(passage, word);
}

/**
 * Which of the two acts in "A blocks B" or "B is blocked by A". A clause of another shape that has the verb leaves it
 * open, since the verb would pass for a label there. Null where there is no such clause.
 */
export function doerInWords(parties: Parties, texts: TextIndex): Held | "open" | null {
  const { root, doer, doneTo } = parties;
  const [[a], [b]] = [doer.mentions, doneTo.mentions];
  if (!a || a.passage !== b?.passage || !ONE_CLAUSE.test(textBetween(a, b))) return null;
  const [{ passage }, opening] = [a, a.start < b.start ? a : b];
  const hasVerb = (words: string[]): boolean =>
    words.some((word) => word.includes(root) && !isNoun(word, parties, passage));
  if (!hasVerb(wordsIn(textOf(sentence.around(opening))))) return null;

  const before = wordsIn(textOf({ ...partOf(opening), end: opening.start }));
  if (hasVerb(before) || isLead(passage, before.at(-1) ?? "") || isDeniedOrCorrected(opening, texts)) return "open";
  // In "ticket 4 blocks ticket 7" the noun says nothing.
  const [last = "", previous = ""] = wordsIn(textBetween(a, b))
    .filter((word) => word !== before.at(-1))
    .reverse();
  if (hasVerb([previous]) && DONE_TO.test(previous) && isLead(passage, last)) return opening === a ? doneTo : doer;
  if (!hasVerb([last]) || !last.startsWith(root)) return "open";
  return opening === a ? doer : doneTo;
}
