import { clause, sentence } from "../text/clauses";
import { textAfter, type Place } from "../text/passage";
import {
  DUTCH_AFTER,
  DUTCH_BEFORE,
  DUTCH_REPORT,
  EARLIER_REQUEST,
  EXCLUDES,
  FORBIDS,
  HARMLESS,
  REFUSES,
} from "./negative-words";

const INTERRUPTED = /(?:do not|don't|never), [^,]{1,40},[^,]*$/;
const FORMER = /\b(?:old|previous|former|oude|vorige) \S+ (?:is|was) $/;
const ALL_BUT = /\b(?:any|every|all)\w* (?:\w+ )?but (?:\S+ )?$/;
const SPARED =
  /\b(?:delete|remove|clear|wipe|verwijder|wis)\b.*(?:,|but|maar) (?:keep|bewaar|behoud) (?:the |de |het )?["']?$/;
const LIST_GOES_ON = /^(?:, \S+(?: \S+)?){0,6},? (?:or|nor|of|noch) /;
const LAST_ITEM = /^ ?(?:or|nor|of|noch) |^ \S+ (?:or|nor|of|noch) $/;

function isRuledOutBy(before: string): boolean {
  const words = before.replace(HARMLESS, "_").replace(EARLIER_REQUEST, "");
  return FORBIDS.test(words) || EXCLUDES.test(words) || (DUTCH_BEFORE.test(words) && !DUTCH_REPORT.test(words));
}

function isRuledOutAfter(place: Place, before: string): boolean {
  const after = clause.after(place);
  if (REFUSES.test(after) || /^\? (?:no|nee)\b/.test(textAfter(place, 8))) return true;
  if (/\b(?:leave|keep|laat) $/.test(before) && /^ (?:out|off|alone|untouched|weg|erbuiten|met rust)\b/.test(after))
    return true;
  return DUTCH_AFTER.test(after.replace(HARMLESS, "_")) && !DUTCH_REPORT.test(before + after);
}

/** A comma ends a negation, except in a list: "not to Ann, Bob or Carl". */
function isInNegatedList(place: Place, before: string): boolean {
  if (!LAST_ITEM.test(before) && !(before === " " && LIST_GOES_ON.test(sentence.after(place)))) return false;
  const items = sentence.before(place).split(",").slice(0, -1);
  const opening = items.findLast((item) => item.trim().split(" ").length > 2) ?? items[0] ?? "";
  return isRuledOutBy(opening.replace(/\S+$/, ""));
}

/** In "I don't need X anymore, cancel it" the value is what the request is about. */
function isToBeUndone(place: Place, before: string): boolean {
  const isUnwanted =
    /(?:don't|do not|no longer) (?:need|want|like) (?!to |it )/.test(before) ||
    /^ (?:(?:is|was) too|does ?n[o']t work)\b/.test(textAfter(place, 16));
  return isUnwanted && /\b(?:cancel|return|delete|remove|refund|block) (?:it|that|them)\b/.test(sentence.after(place));
}

/** Whether the words around a place rule it out. Saying that something did not happen to it does not. */
export function isNegated(place: Place): boolean {
  const before = clause.before(place);
  if (isToBeUndone(place, before)) return false;
  if (isRuledOutAfter(place, before) || FORMER.test(before)) return true;
  const wider = sentence.before(place);
  if (SPARED.test(wider)) return true;
  // In "anyone but Bob" and "do not, ever, mail Bob" no new clause starts.
  if (INTERRUPTED.test(wider) || isRuledOutBy(ALL_BUT.test(wider) ? wider : before)) return true;
  return isInNegatedList(place, before);
}
