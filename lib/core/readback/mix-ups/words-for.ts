// One sentence may have an action for each id ("cancel A and move B") or one for all ("cancel A and B").
import type { Language } from "@/lib/core/languages/language";
import { sentence } from "@/lib/core/lookup/text/clauses";
import { stem } from "@/lib/core/lookup/text/names";
import { partAt, partsOf } from "@/lib/core/lookup/text/parts";
import { textAfter, type Place } from "@/lib/core/lookup/text/passage";
import { startingWith, WORD_END } from "@/lib/core/lookup/text/patterns";
import { matcher } from "@/lib/core/lookup/text/role-words";
import { actionsIn } from "@/lib/core/request/actions";
import { lexiconOf } from "@/lib/core/request/lexicon";

const WORD = /[\p{L}']+/gu;
const IN_BRACKETS = /\([^()]*\)/g;

const opensWithoutVerb = matcher(
  ({ determiners }, { corrections, grammar }) =>
    new RegExp(`^(?:(?:${corrections.adds}|${grammar.prepositions})(?: |$)){0,2}(?:$|${determiners}${WORD_END})`),
);
const goesOnToStay = matcher(({ staying }) => startingWith(staying));

/** What the words are read with. */
export interface Reading {
  language: Language;
  /** Those of the id's field: in "and order 7731", "order" is no verb. */
  stems: readonly string[];
  /** Where the same text names any id of this kind. */
  ids: readonly Place[];
}

export function wordsIn(text: string, { stems }: Reading): string[] {
  return (text.replace(IN_BRACKETS, " ").match(WORD) ?? []).filter((word) => !stems.includes(stem(word)));
}

/** "Cancel A, and B stays." */
function opensClause(mention: Place, { language }: Reading): boolean {
  const after = textAfter(mention, 30);
  return lexiconOf(language).copula.test(after.trim().split(" ", 1)[0] ?? "") || goesOnToStay(mention.passage, after);
}

function wordsBefore(mention: Place, reading: Reading): string[] {
  const { passage, start } = mention;
  const opening = start - sentence.before(mention).length;
  const [previous] = reading.ids
    .filter((id) => id.passage === passage && id.start >= opening && id.end <= start)
    .sort((a, b) => b.start - a.start);
  const partStart = Math.max(opening, partsOf(passage)[partAt(mention)]?.start ?? 0);
  const from = Math.max(partStart, previous?.end ?? 0);
  const own = wordsIn(passage.text.slice(from, start), reading);
  const shared = previous ? wordsBefore(previous, reading) : wordsIn(passage.text.slice(opening, from), reading);
  // The second half of "return item 1 from A and item 2 from B" repeats all but the verb.
  const repeats = own.every((word, at) => word === shared.at(at - own.length));
  // In "close A as a duplicate of B", nothing joins the two.
  const isJoined = from === partStart;
  const sharesVerb = own.length === 0 || (isJoined && (repeats || opensWithoutVerb(passage, own.join(" "))));
  return sharesVerb && !(previous && opensClause(mention, reading)) ? [...shared, ...own] : own;
}

/** Where the verb comes last, it ends the id's own part or else the sentence. */
function wordsAfter(mention: Place, reading: Reading): string[] {
  const { passage, end } = mention;
  const own = wordsIn(passage.text.slice(end, partsOf(passage)[partAt(mention)]?.end), reading);
  const hasVerb = own.length === 1 || actionsIn(own.join(" "), reading.language).length > 0;
  return hasVerb ? own : wordsIn(sentence.after(mention), reading);
}

/** The words of its sentence that say what is to be done with an id. In "7731: cancelled", what follows is a state. */
export function wordsFor(mention: Place, reading: Reading): string {
  const after = reading.language.request.verbLast ? wordsAfter(mention, reading) : [];
  return [...wordsBefore(mention, reading), ...after].join(" ");
}
