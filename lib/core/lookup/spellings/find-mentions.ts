import { sameJson } from "@/lib/contract/json";
import { rememberInJudgement } from "@/lib/core/remember";
import type { SearchValue } from "../search-value";
import { newestFirst, overlaps } from "../text/passage";
import { MOST_PLACES, type TextIndex } from "../text/text-index";
import { currency } from "./currency";
import { date } from "./date";
import { formula } from "./formula";
import { groups } from "./groups";
import { instant } from "./instant";
import { member } from "./member";
import { number, quantity } from "./number";
import { phrase } from "./phrase";
import { relativePath } from "./relative-path";
import { repository } from "./repository";
import type { Mention, Spelling } from "./spelling";
import { standardCode } from "./standard-code";
import { time } from "./time";
import { unit } from "./unit";
import { zone } from "./zone";

const NEED_A_DIGIT: Spelling[] = [instant, date, time, groups, number, quantity];
const OTHERS: Spelling[] = [currency, unit, zone, standardCode, formula, repository, member, phrase];

/** The first that takes a value for its own kind says where it stands. */
const SPELLINGS = [relativePath, ...NEED_A_DIGIT, ...OTHERS];
const WITHOUT_DIGITS = [relativePath, ...OTHERS];

function withoutDoubles(mentions: Mention[]): Mention[] {
  const kept: Mention[] = [];
  for (const mention of mentions.sort(newestFirst)) {
    const last = kept.at(-1);
    if (last?.passage !== mention.passage || !overlaps(last, mention)) kept.push(mention);
  }
  return kept.slice(0, MOST_PLACES);
}

/** Every place where the texts hold the value, newest first. */
export function findMentions(sought: SearchValue, texts: TextIndex): Mention[] {
  if (sought.text === "" || texts.passages.length === 0) return [];
  for (const spelling of /\d/.test(sought.text) ? SPELLINGS : WITHOUT_DIGITS) {
    const mentions = spelling(sought, texts);
    if (mentions) return withoutDoubles(mentions);
  }
  return [];
}

const searchesIn = rememberInJudgement(() => new Map<string, { sought: SearchValue; mentions: Mention[] }>());

/** The same for a value of the call, which its lookup, its role and the request all ask for. */
export function findDrafted(sought: SearchValue, texts: TextIndex): Mention[] {
  const key = `${sought.name}/${typeof sought.value}/${sought.zone}/${sought.text}`;
  const known = searchesIn(texts).get(key);
  if (known && sameJson(known.sought.field, sought.field)) return [...known.mentions];
  const mentions = findMentions(sought, texts);
  searchesIn(texts).set(key, { sought, mentions });
  return [...mentions];
}
