// Words that ask for a record by a test that it must meet, and not by one of its values.
import type { Json } from "@/lib/contract/json";
import { rememberInJudgement } from "@/lib/core/remember";
import { DAY_MS, ISO_DAY, weekdayOf } from "../calendar/days";
import { readTimes } from "../calendar/read-times";
import { limitAt, type Side } from "../doubt/bounds";
import { isNegated } from "../doubt/negation";
import { readNumbers } from "../numbers/read-numbers";
import { fieldWords } from "../text/field-words";
import { findPhrase } from "../text/find-phrase";
import { wordsOf } from "../text/language-of";
import { spacedName, stemsOfName } from "../text/names";
import { newestFirst, textBefore, type Passage, type Place } from "../text/passage";
import { anyOf, wholeWords } from "../text/patterns";
import { matchesOf, spanOf } from "../text/reader";
import { matcher, patternFor } from "../text/role-words";
import type { TextIndex } from "../text/text-index";
import { minuteOf, priceOf } from "./extremes";
import { MOST_PICKS } from "./picks";
import { fieldsOf, type RecordField } from "./record-fields";

export interface Requirement extends Place {
  isMetBy: (field: RecordField) => boolean;
}

/** In hours. They overlap, since people disagree. */
const DAY_PARTS = { morning: [0, 12], afternoon: [12, 18], evening: [17, 24] } as const;

const dayPartsIn = patternFor((roles, { times }) => {
  const groups = `(?<morning>${roles.morning})|(?<afternoon>${roles.afternoon})|(?<evening>${roles.evening})`;
  return wholeWords(`(?<!${times.noPart})(?:${groups})`, "g");
});
const directsIn = patternFor(({ direct }) => wholeWords(direct, "g"));
const hasLimit = matcher((_, { limits }) =>
  wholeWords(
    `(?:${limits.upper}|${limits.lower})(?: \\S+){0,2}? [€$£]?\\d+\\w*|${limits.upperAfter}|${limits.lowerAfter}`,
  ),
);

/** A balance is money too, and a budget does not pick among balances. */
function listPriceOf(field: RecordField): number | null {
  return fieldWords.end("price", spacedName(field.name)) ? priceOf(field) : null;
}

function within(measure: (field: RecordField) => number | null, least: number, most: number): Requirement["isMetBy"] {
  return (field) => (measure(field) ?? Number.NaN) >= least && (measure(field) ?? Number.NaN) <= most;
}

function bounded(measure: (field: RecordField) => number | null, side: Side, bound: number): Requirement["isMetBy"] {
  return side === "upper" ? within(measure, 0, bound) : within(measure, bound, Infinity);
}

function dayParts(passage: Passage): Requirement[] {
  return matchesOf(dayPartsIn(passage), passage.text).flatMap((match) => {
    const place = { ...spanOf(match), passage };
    const [, hours] = Object.entries(DAY_PARTS).find(([name]) => match.groups?.[name]) ?? [];
    // "At 7 in the morning" names a time.
    if (!hours || /\d(?: \S+){0,3} $/.test(textBefore(place, 20)) || isNegated(place)) return [];
    return [{ ...place, isMetBy: within(minuteOf, hours[0] * 60, hours[1] * 60) }];
  });
}

function isDirect({ name, value }: RecordField): boolean {
  const words = spacedName(name);
  return value === 0 ? fieldWords.end("stops", words) : value === true && fieldWords.hold("direct", words);
}

function directs(passage: Passage): Requirement[] {
  const places = matchesOf(directsIn(passage), passage.text).map((match) => ({ ...spanOf(match), passage }));
  return places.filter((place) => !isNegated(place)).map((place) => ({ ...place, isMetBy: isDirect }));
}

/** "Friday's" is no date, since it may be past or to come. */
function weekdays(passage: Passage): Requirement[] {
  if (!passage.text.includes("'s ")) return [];
  return matchesOf(/(?<!\p{L})\p{L}+(?='s )/gu, passage.text).flatMap((match) => {
    const weekday = wordsOf(passage).dates.weekdays.get(match[0]);
    const isMetBy = ({ value }: RecordField): boolean =>
      ISO_DAY.test(String(value)) && weekdayOf(Date.parse(String(value).slice(0, 10)) / DAY_MS) === weekday;
    return weekday === undefined ? [] : [{ ...spanOf(match), passage, isMetBy }];
  });
}

const periodsIn = patternFor(({ leads }, { dates }) =>
  wholeWords(`${leads} (${anyOf(dates.months.keys())}|(?:19|20)\\d\\d)(?![ ./-]\\d)`, "g"),
);

/** "The one of March", "born in 1951". A whole date is a trait. */
function periods(passage: Passage): Requirement[] {
  return matchesOf(periodsIn(passage), passage.text).flatMap((match) => {
    const [place, word = ""] = [{ ...spanOf(match), passage }, match[1]];
    const month = wordsOf(passage).dates.months.get(word);
    const isMetBy = ({ value }: RecordField): boolean => {
      const day = String(value);
      return ISO_DAY.test(day) && (month === undefined ? day.startsWith(word) : Number(day.slice(5, 7)) === month);
    };
    return /\d\p{L}{0,2} $/u.test(textBefore(place, 5)) || isNegated(place) ? [] : [{ ...place, isMetBy }];
  });
}

function capacityOf({ name, value }: RecordField): number | null {
  return typeof value === "number" && fieldWords.hold("size", spacedName(name)) ? value : null;
}

function limits(texts: TextIndex): Requirement[] {
  if (!texts.passages.some((passage) => hasLimit(passage, passage.text))) return [];
  const numbers = [...texts.read(readNumbers).values()].flat().flatMap((number) => {
    const measure = number.unit?.dimension === "money" ? listPriceOf : number.unit?.name === "people" && capacityOf;
    const side = measure && limitAt({ scale: "number", ...number });
    return measure && side ? [{ isMetBy: bounded(measure, side, Number(number.key)), ...number }] : [];
  });
  const times = [...texts.read(readTimes).values()].flat().flatMap((time) => {
    const side = time.otherwise === undefined ? limitAt({ scale: "time", ...time }) : null;
    const minute = minuteOf({ value: time.key });
    return side && minute !== null ? [{ isMetBy: bounded(minuteOf, side, minute), ...time }] : [];
  });
  return [...numbers, ...times];
}

/** "The morning one", "under 100 euro", "after 6 pm". The newest come first. */
export const requirementsIn = rememberInJudgement((texts: TextIndex): Requirement[] => {
  const worded = texts.passages.flatMap((passage) =>
    [dayParts, directs, weekdays, periods].flatMap((read) => read(passage)),
  );
  return [...worded, ...limits(texts)].sort(newestFirst).slice(0, MOST_PICKS);
});

/** "With breakfast" or "no breakfast", where the records have a yes-or-no field of that name. */
export function flagsIn(texts: TextIndex, record: Json): Requirement[] {
  return fieldsOf(record)
    .filter(({ value }) => typeof value === "boolean")
    .flatMap(({ name }) =>
      findPhrase(texts, stemsOfName(name).join(" "))
        .slice(0, 1)
        .map((place) => ({
          ...place,
          isMetBy: (field: RecordField) => field.name === name && field.value === !isNegated(place),
        })),
    );
}
