import type { MessageLocation } from "@/lib/contract/slot";
import { kept } from "@/lib/core/kept";
import { fold, originalOffset, type FoldedText } from "./fold";
import { ANY_VOICE, type Voice } from "./voice";

export interface Origin {
  message: number;
  block: number;
  /** The block's position among all blocks. */
  position: number;
  /** Where the text is a string inside a JSON result. */
  pointer?: () => string;
}

/** One text of the conversation, ready to be searched. */
export interface Passage {
  origin: Origin;
  original: string;
  /** The folded text, which all spans count in. */
  text: string;
  folded: FoldedText;
  voice: () => Voice;
}

export interface Span {
  start: number;
  end: number;
}

export interface Place extends Span {
  passage: Passage;
}

const folding = kept(fold, (text) => [text]);

export function toPassage(origin: Origin, original: string, voice = (): Voice => ANY_VOICE): Passage {
  const folded = folding(original);
  return { origin, original, text: folded.text, folded, voice };
}

export function quoteOf({ passage, start, end }: Place): string {
  return passage.original.slice(originalOffset(passage.folded, start), originalOffset(passage.folded, end));
}

export function locationOf(place: Place): MessageLocation {
  const { message, block, pointer } = place.passage.origin;
  return {
    message,
    block,
    ...(pointer === undefined ? {} : { pointer: pointer() }),
    quote: quoteOf(place),
    start: originalOffset(place.passage.folded, place.start),
    end: originalOffset(place.passage.folded, place.end),
  };
}

export function newestFirst(a: Place, b: Place): number {
  return b.passage.origin.position - a.passage.origin.position || b.start - a.start;
}

/** The same for the same words of one conversation. */
export function keyOf({ passage, start, end }: Place): string {
  return `${passage.origin.position} ${start} ${end}`;
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

/** How far context is read on either side of a place. A bound keeps each check's cost constant. */
const REACH = 160;

export function textBefore({ passage, start }: Omit<Place, "end">, reach = REACH): string {
  return passage.text.slice(Math.max(0, start - reach), start);
}

export function textAfter({ passage, end }: Omit<Place, "start">, reach = REACH): string {
  return passage.text.slice(end, end + reach);
}

/** What lies between two places of one passage, in either order. */
export function textBetween(a: Place, b: Place): string {
  return a.passage.text.slice(Math.min(a.end, b.end), Math.max(a.start, b.start));
}
