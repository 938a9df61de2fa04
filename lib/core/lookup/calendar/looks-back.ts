import type { Vocabulary } from "@/lib/core/languages/vocabulary";
import { clauseAround, sentenceAround } from "../text/clauses";
import { remembered } from "../text/lazy";
import type { Span } from "../text/passage";
import { endingIn, wholeWords } from "../text/patterns";
import { matchesOf, spanOf } from "../text/reader";
import { dateNames } from "./date-names";

const patternsOf = remembered((words: Vocabulary) => {
  const { dates, grammar } = words;
  const { through, month, day, onWeekday } = dateNames(words);
  const date = `${onWeekday}(?:${day} ?(?:${dates.ofMonth} )?${month}|${month} ${day}|${day})`;
  const period = `${dates.records} .*(?:${grammar.between}|${grammar.from})`;
  return {
    since: endingIn(`(?:${dates.since}|${period}) (?:${grammar.the} )?`),
    firstEnd: new RegExp(`(?<!\\S)${date}${through}$`),
    past: wholeWords(dates.pastTense, "g"),
    ahead: wholeWords(dates.looksAhead),
  };
});

/** Whether the words around a date put it in the past: "since 3 May", "what I paid on Friday". */
export function looksBack(text: string, { start, end }: Span, words: Vocabulary): boolean {
  const { since, firstEnd, past, ahead } = patternsOf(words);
  // The second end of a range goes where the first does.
  if (since.test(sentenceAround.before(text, start, words).replace(firstEnd, ""))) return true;
  const before = clauseAround.before(text, start, words).replace(firstEnd, "");
  const verb = matchesOf(past, before).at(-1);
  if (verb) return !ahead.test(before.slice(spanOf(verb).end));
  // The verb comes later: "On 3 May, I paid", "am 3. Mai bezahlt".
  const opens = before.trim().split(" ").length <= 2 && text[end] === ",";
  const after = clauseAround.after(text, end + (opens ? 1 : 0), words);
  const [later] = matchesOf(past, after);
  return later !== undefined && !ahead.test(before + after);
}
