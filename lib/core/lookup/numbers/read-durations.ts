import type { Vocabulary } from "@/lib/core/languages/vocabulary";
import { remembered } from "../text/lazy";
import type { Span } from "../text/passage";
import { WORD_END, WORD_START } from "../text/patterns";
import { matchesOf, spanOf, withoutOverlaps, type Reading, type Setting } from "../text/reader";
import { halfAfter } from "./number-words";
import { readNumbers, type NumberReading } from "./read-numbers";
import { unitAfter } from "./units";

const MILLISECONDS: Partial<Record<string, number>> = {
  ms: 1,
  s: 1_000,
  min: 60_000,
  "quarter-hour": 900_000,
  h: 3_600_000,
  day: 86_400_000,
  week: 604_800_000,
};
/** A month is no fixed count of days, so months and years convert only into each other. */
const MONTHS: Partial<Record<string, number>> = { month: 1, year: 12 };

export interface Duration extends Reading {
  /** All its words. Its own span ends with its number, if it has only one, as that of a number does. */
  reach: Span;
  /** Null for months and years. */
  milliseconds: number | null;
}

/** One count of one unit. */
interface Term extends Span {
  countEnd: number;
  count: number;
  unit: string;
}

const patternsOf = remembered(({ units, grammar, times }: Vocabulary) => ({
  oneUnit: new RegExp(`${WORD_START}${units.oneUnit}[a-z]`, "g"),
  compact: new RegExp(`${WORD_START}(?<!${WORD_START}${times.at} )(\\d)h([0-5]\\d)(?:m|min)?${WORD_END}`, "g"),
  joint: new RegExp(`^,? (?:${grammar.and} )?$`),
}));

/** Equal lengths of time have equal keys, whatever their units. */
export function durationKey(terms: readonly Pick<Term, "count" | "unit">[]): string {
  const sum = (sizes: typeof MONTHS): number =>
    terms.reduce((total, { count, unit }) => total + count * (sizes[unit] ?? 0), 0);
  return `${Number(sum(MONTHS).toFixed(6))} ${Number(sum(MILLISECONDS).toFixed(3))}`;
}

/** The term whose count ends here. Its "and a half" may come before the unit, or after it. */
function termAt(text: string, { start, end }: Span, count: number, words: Vocabulary): Term[] {
  const early = halfAfter(text.slice(end, end + 20), words);
  const named = unitAfter(text.slice(end + early, end + early + 40), words);
  if (named?.unit.dimension !== "time") return [];
  const unitEnd = end + early + named.length;
  const late = halfAfter(text.slice(unitEnd, unitEnd + 20), words);
  const half = early + late > 0 ? 0.5 : 0;
  const countEnd = half > 0 ? unitEnd + late : end;
  return [{ start, end: unitEnd + late, countEnd, count: count + half, unit: named.unit.name }];
}

/** The 30 of "1 hour 30". */
function minutesAfter(last: Term | undefined, { start, end, key, unit }: NumberReading): Term[] {
  const isMinutes = last?.unit === "h" && start === last.end + 1 && !unit && /^[1-5]\d$/.test(key);
  return isMinutes ? [{ start, end, countEnd: end, count: Number(key), unit: "min" }] : [];
}

function readTerms(text: string, setting: Setting): Term[] {
  const { words } = setting;
  const terms: Term[] = [];
  for (const number of readNumbers(text, setting)) {
    if (!number.role) terms.push(...minutesAfter(terms.at(-1), number), ...termAt(text, number, +number.key, words));
  }
  for (const match of matchesOf(patternsOf(words).oneUnit, text)) {
    terms.push(...termAt(text, { start: match.index, end: spanOf(match).end - 1 }, 1, words));
  }
  for (const match of matchesOf(patternsOf(words).compact, text)) {
    const span = spanOf(match);
    terms.push({ ...span, countEnd: span.end, count: Number(match[1]) * 60 + Number(match[2]), unit: "min" });
  }
  return withoutOverlaps(terms);
}

function sizeOf({ unit }: Term): number {
  return MILLISECONDS[unit] ?? (MONTHS[unit] ?? 0) * 1e10;
}

/** Lengths of time: "2 hours", "an hour and a half", "1 Stunde und 20 Minuten". */
export function readDurations(text: string, setting: Setting): Duration[] {
  const runs: [Term, ...Term[]][] = [];
  for (const term of readTerms(text, setting)) {
    const last = runs.at(-1)?.at(-1);
    const gap = last && sizeOf(term) < sizeOf(last) ? text.slice(last.end, term.start) : "";
    if (patternsOf(setting.words).joint.test(gap)) runs.at(-1)?.push(term);
    else runs.push([term]);
  }
  return runs.map((terms) => {
    const [{ start, countEnd, unit }] = terms;
    const end = terms.at(-1)?.end ?? countEnd;
    const total = terms.reduce((sum, term) => sum + term.count * sizeOf(term), 0);
    const milliseconds = unit in MONTHS ? null : Math.round(total);
    return {
      start,
      end: terms.length > 1 ? end : countEnd,
      reach: { start, end },
      key: durationKey(terms),
      milliseconds,
    };
  });
}
