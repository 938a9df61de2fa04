export type TextPart = { text: string } | { hidden: string; count: number };

/** Controls, format characters, blanks other than the space, and code points with no agreed glyph. */
const INVISIBLE = String.raw`(?![ \t\n]|\r\n)[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800\uFFFC]`;

const JOINING = String.raw`[\p{scx=Arabic}\p{scx=Devanagari}\p{scx=Bengali}\p{scx=Malayalam}\p{scx=Sinhala}\p{scx=Kannada}\p{scx=Telugu}]`;

/** Joiners and selectors that ordinary emoji and joining scripts are spelled with. */
const ORDINARY = [
  String.raw`(?<=\p{Extended_Pictographic})\uFE0F`,
  String.raw`\uFE0F\u20E3`,
  String.raw`(?<=\p{Extended_Pictographic}[\uFE0F\p{Emoji_Modifier}]?)\u200D\p{Extended_Pictographic}`,
  String.raw`(?<=(?!\p{N})${JOINING})[\u200C\u200D](?=\p{L})${JOINING}`,
].join("|");

const ANYWHERE = new RegExp(`(?!${ORDINARY})${INVISIBLE}`, "gu");
const ALSO_AT_EDGES = new RegExp(String.raw`${ANYWHERE.source}|^[ \t\n]|[ \t\n]$`, "gu");

/** Splits text into what can be seen and what cannot. With `edges`, a blank at either end counts as unseen. */
export function splitInvisible(text: string, edges = false): TextPart[] {
  const parts: TextPart[] = [];
  let done = 0;
  for (const { 0: hidden, index } of text.matchAll(edges ? ALSO_AT_EDGES : ANYWHERE)) {
    if (index > done) parts.push({ text: text.slice(done, index) });
    const last = parts.at(-1);
    if (last && "hidden" in last && last.hidden === hidden) last.count += 1;
    else parts.push({ hidden, count: 1 });
    done = index + hidden.length;
  }
  if (done < text.length) parts.push({ text: text.slice(done) });
  return parts;
}

export function codePointName(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
}

/** The same marks as plain text, for an attribute, an option or the tab's title. */
export function escapeInvisible(text: string): string {
  return text.replace(ANYWHERE, (hidden) => `[${codePointName(hidden)}]`);
}
