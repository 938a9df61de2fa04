import type { Json } from "@/lib/contract/json";
import { keyOfNumeral } from "../numbers/decimal";
import { CURRENCY_SIGNS } from "../numbers/currencies";
import { readSeparators } from "../numbers/separators";
import { wholeDate } from "../spellings/date";
import { ungrouped } from "../spellings/groups";
import { wholeDateTime } from "../spellings/instant";
import { wholeTime } from "../spellings/time";
import { foldValue } from "../text/fold";

/** Most values of a result are plain words or ids, which have one form. */
const AS_IT_IS = /^(?:[a-z_]{2,}(?: [a-z_]+)*|[1-9]\d{0,39})$/;
const AMOUNT = /^(?:[€$£] ?([\d.,]+)|([\d.,]+) ?(?:€|eur|usd|gbp)|(\d+[.,]\d{3}[.,][\d.,]+))$/;

function respelled(text: string, name: string): string | null {
  if (text.length > 50) return null;
  if (!/\d/.test(text)) return text.length === 1 ? (CURRENCY_SIGNS.get(text) ?? null) : null;
  const numeral = keyOfNumeral(text);
  if (numeral !== null) return numeral;
  if (/^[a-z]+\d+$/.test(text)) return null;
  const amount = AMOUNT.exec(text)?.slice(1).join("");
  if (amount !== undefined) {
    const readings = readSeparators(amount, {
      decimal: /[$£]/.test(text) ? "." : null,
      measured: true,
      bracketed: false,
    });
    return readings.length === 1 ? (readings[0]?.key ?? null) : null;
  }
  const moment = wholeDateTime(text);
  if (moment) return `${moment.wallTime - (moment.offset ?? 0)}${moment.offset === null ? " local" : " utc"}`;
  return (
    wholeTime(text) ??
    ungrouped(text, name.toLowerCase().replaceAll("_", " ")) ??
    (/^\w+[ ./-]\w+[ ,./-]+\d{2,4}$/.test(text) ? wholeDate(text) : null)
  );
}

/** The forms of a whole value: its folded text, and its plain spelling if that differs. Equal values share one. */
export function wholeValueKeys(value: Json, name: string): string[] {
  if (typeof value === "string" && AS_IT_IS.test(value)) return [value];
  if (typeof value === "boolean" || Number.isSafeInteger(value)) return [String(value)];
  const text = typeof value === "string" ? foldValue(value) : JSON.stringify(value);
  const plain = respelled(text, name);
  return plain === null || plain === text ? [text] : [text, plain];
}
