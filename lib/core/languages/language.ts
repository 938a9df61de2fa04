import type { Signs } from "./topics/signs";

/** All the words of one language, by topic. The readers hold none of their own. */
export interface Language {
  /** The ISO 639-1 code. */
  code: string;
  signs: Signs;
}
