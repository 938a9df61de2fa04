import type { Json } from "@/lib/contract/json";
import type { Roles } from "@/lib/core/languages/topics/roles";
import { rememberByIdentity } from "@/lib/core/remember";
import { isNegated } from "../doubt/negation";
import { isMoney } from "../results/says-little";
import { wholeDateTime } from "../spellings/instant";
import { stemsOfName } from "../text/names";
import type { Place } from "../text/passage";
import { either, wholeWords, WORD_END, WORD_START } from "../text/patterns";
import { matchesOf, spanOf } from "../text/reader";
import { patternsFor } from "../text/role-words";
import type { TextIndex } from "../text/text-index";
import { fieldsOf, type RecordField } from "./record-fields";

type Extreme = Exclude<keyof Roles["extremes"], "unless">;

function priceOf({ name, value }: RecordField): number | null {
  return isMoney(stemsOfName(name)) && /^\d+(?:\.\d+)?$/.test(String(value)) ? Number(value) : null;
}

function timeOf({ value }: RecordField): number | null {
  const moment = wholeDateTime(/^\d{4}-\d\d-\d\d$/.test(String(value)) ? `${value}T00:00` : String(value));
  return moment && moment.wallTime - (moment.offset ?? 0);
}

/** Each end of a list: what orders the records, and which of them come first. */
const ENDS: Record<Extreme, { measure: (field: RecordField) => number | null; sign: 1 | -1 }> = {
  cheapest: { measure: priceOf, sign: 1 },
  dearest: { measure: priceOf, sign: -1 },
  earliest: { measure: timeOf, sign: 1 },
  latest: { measure: timeOf, sign: -1 },
  next: { measure: timeOf, sign: 1 },
};

const PATTERNS = (Object.keys(ENDS) as Extreme[]).map((extreme) => ({
  extreme,
  patterns: patternsFor(({ determiners, extremes }) => {
    // With no article, "first" is an adverb. Two words, as in "la nota más reciente", need none.
    const phrases = extremes[extreme].filter((words) => words.includes(" "));
    const words = `(?<=${WORD_START}${either(determiners)} ?)${either(extremes[extreme])}|${either(phrases)}`;
    return wholeWords(`(?:${words})(?! ${either(extremes.unless)}${WORD_END})`, "g");
  }),
}));

/** Where the texts ask for one end of a list: "the cheapest", "my last". */
export const extremesIn = rememberByIdentity((texts: TextIndex): (Place & { extreme: Extreme })[] =>
  texts.passages
    .flatMap((passage) =>
      PATTERNS.flatMap(({ extreme, patterns }) =>
        patterns(passage).flatMap((pattern) =>
          matchesOf(pattern, passage.text).map((match) => ({ ...spanOf(match), passage, extreme })),
        ),
      ),
    )
    .slice(-8)
    .filter((place) => !isNegated(place)),
);

/** The positions of the records at that end. None where the records have no one price or time to be ordered by. */
export function atEnd(extreme: Extreme, records: readonly Json[], now: number | null): number[] {
  const { measure, sign } = ENDS[extreme];
  const fields = records.map(fieldsOf);
  const measured = fields.map((own) => own.flatMap((field) => measure(field) ?? []));
  // A start and an end order the records alike; a price in each of three classes may not.
  const ends = (measured[0] ?? []).map((_, column) => {
    const ranks = measured.map((values, at) => {
      const value = values[column] ?? Number.NaN;
      const isPast = extreme === "next" && now !== null && value < now;
      const isOut = fields[at]?.some(
        (field) => /^false$/i.test(String(field.value)) && /^(?:is_?)?(?:available|in_?stock)$/i.test(field.name),
      );
      return isPast || isOut ? Infinity : sign * value;
    });
    const least = Math.min(...ranks);
    return ranks.flatMap((rank, at) => (rank === least && rank !== Infinity ? [at] : []));
  });
  return ends.every((end) => end.join() === ends[0]?.join()) ? (ends[0] ?? []) : [];
}
