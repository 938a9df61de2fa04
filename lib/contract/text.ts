import { z } from "zod";

/** Text that is stored in a column of its own. PostgreSQL refuses NUL, and UTF-8 has no lone surrogates. */
export const nameSchema = z
  .string()
  .min(1, "This may not be empty")
  .max(256, "Use at most 256 characters")
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, "Control characters and lone surrogates are not allowed here");

/** A provider's, key's or group's name: safe in a path and in a rule. */
export const handleSchema = z
  .string()
  .regex(
    /^[A-Za-z0-9][\w.-]{0,63}$/,
    "Use 1 to 64 letters, digits, dots, dashes or underscores, starting with a letter or digit",
  );

export const instantSchema = z.iso.datetime();

const WORDS = new Intl.Segmenter("en", { granularity: "word" });

/** The first words of a text in lower case, also in a script without spaces. A lone Latin letter or digit is none. */
export function wordsOf(text: string): string[] {
  const segments = [...WORDS.segment(text.slice(0, 2_000).toLowerCase())];
  return segments.flatMap(({ segment, isWordLike }) => (isWordLike && !/^\w$/.test(segment) ? [segment] : []));
}
