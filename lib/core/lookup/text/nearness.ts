import { stem } from "./names";
import { textAfter, textBefore, type Place } from "./passage";

function stemsIn(text: string): string[] {
  return (text.match(/[a-zà-ÿ]+/g) ?? []).map(stem);
}

/** How close to a place one of a field's words stands: 0 if not within a few words, and more the closer. */
export function nearness(place: Place, stems: readonly string[]): number {
  const isOwn = (word: string): boolean =>
    stems.some((own) => own === word || (own.length > 3 && word.startsWith(own)));
  const after = stemsIn(textAfter(place, 40).split(/[.,;!?\n\d]/, 1)[0] ?? "").slice(0, 3);
  const before = stemsIn(textBefore(place, 50).replace(/^[^]*(?:[.;!?] |[\n\d])/, ""))
    .slice(-4)
    .reverse();
  const closeness = (words: string[]): number => {
    const at = words.findIndex(isOwn);
    return at < 0 ? 0 : 5 - at;
  };
  return Math.max(closeness(after), closeness(before));
}
