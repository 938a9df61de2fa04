import type { Reading } from "../text/reader";
import { decimalKey } from "./decimal";

/** What stands around a run of digits and settles its separators. */
export interface Surroundings {
  /** The locale's decimal sign; null with no locale. */
  decimal: string | null;
  /** A currency or a unit stands beside it, so it is one number and no list. */
  measured: boolean;
  /** It stands in brackets, as a list does. */
  bracketed: boolean;
}

const GROUPED = /^[1-9]\d{0,2}(?:([.,' \u202f])\d{3}(?:\1\d{3})*|(?:,\d\d)+(,)\d{3})(?:([.,])(\d+))?$/;

function whole(run: string, key: string, otherwise?: string): Reading {
  return { start: 0, end: run.length, key, ...(otherwise === undefined ? {} : { otherwise }) };
}

/** The run as a list of numbers, such as "1,2,3". */
function parts(run: string, separator: string, around: Surroundings, otherwise?: string): Reading[] {
  let start = 0;
  return run.split(separator).flatMap((part) => {
    const offset = start;
    start += part.length + 1;
    return readSeparators(part, { ...around, decimal: separator === "," ? "." : around.decimal }).map((reading) => ({
      ...reading,
      ...(otherwise === undefined ? {} : { otherwise }),
      start: offset + reading.start,
      end: offset + reading.end,
    }));
  });
}

/** "1,250" and "1.250": thousands or decimals. */
function readThreeDigits(run: string, separator: string, { decimal }: Surroundings): Reading[] {
  const [before = "", after = ""] = run.split(separator);
  const [thousands, decimals] = [decimalKey(before + after), decimalKey(before, after)];
  if (decimal !== null) return [whole(run, decimal === separator ? decimals : thousands)];
  // Nobody writes three zeros after a decimal comma.
  if (run.endsWith(",000")) return [whole(run, thousands)];
  return [whole(run, thousands, decimals), whole(run, decimals, thousands)];
}

/** "12,5": a decimal comma, or two numbers. */
function readOneComma(run: string, around: Surroundings): Reading[] {
  const [before = "", after = ""] = run.split(",");
  const key = decimalKey(before, after);
  if (around.decimal === "," || around.measured) return [whole(run, key)];
  if (around.bracketed) return parts(run, ",", around);
  if (before === "0" || after.startsWith("0")) return [whole(run, key)];
  return [whole(run, key, `${before} and ${after}`), ...parts(run, ",", around, around.decimal ? undefined : key)];
}

/** The readings of a run of digits and separators, with offsets into the run. */
export function readSeparators(run: string, around: Surroundings): Reading[] {
  if (/^\d+$/.test(run)) return /^0\d/.test(run) ? [] : [whole(run, run)];
  const [grouped, group = ",", , point, fraction] = GROUPED.exec(run) ?? [];
  if (grouped !== undefined && group !== point) {
    if (/^\d+[.,]\d+$/.test(run)) return readThreeDigits(run, group, around);
    const digits = (point === undefined ? run : run.slice(0, run.lastIndexOf(point))).replace(/\D/g, "");
    const key = decimalKey(digits, fraction);
    if (group === "," && around.bracketed && !/,0/.test(run)) return parts(run, ",", around);
    if (group !== " " || / 0/.test(run)) return [whole(run, key)];
    // A plain space may also part two numbers.
    if (around.measured) return [whole(run, key), ...parts(run, " ", around, key)];
    return [whole(run, key, run.replaceAll(" ", " and ")), ...parts(run, " ", around)];
  }
  if (run.includes(" ")) return parts(run, " ", around);
  if (/^\d*\.\d+$/.test(run)) return [whole(run, decimalKey(...(run.split(".") as [string, string])))];
  if (/^\d+,\d+$/.test(run)) return readOneComma(run, around);
  return run.includes(",") ? parts(run, ",", around) : [];
}
