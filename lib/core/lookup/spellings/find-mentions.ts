import type { Sought } from "../sought";
import { newestFirst, overlaps } from "../text/passage";
import { MOST_PLACES, type TextIndex } from "../text/text-index";
import { phrase } from "./phrase";
import type { Mention, Spelling } from "./spelling";

/** Where two spellings read the same words, the earlier one in this list is kept. */
const SPELLINGS: Spelling[] = [phrase];

/** Every place where the texts hold the value, newest first. */
export function findMentions(sought: Sought, texts: TextIndex): Mention[] {
  if (sought.text === "" || texts.passages.length === 0) return [];
  const mentions: Mention[] = [];
  for (const spelling of SPELLINGS) {
    const isNew = (found: Mention): boolean =>
      !mentions.some((known) => known.passage === found.passage && overlaps(known, found));
    mentions.push(...spelling(sought, texts).filter(isNew));
  }
  return mentions.sort(newestFirst).slice(0, MOST_PLACES);
}
