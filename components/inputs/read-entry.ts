import type { Json } from "@/lib/contract/json";
import { childPointer } from "@/lib/contract/pointer";
import type { Entry, RecordEntry, TextEntry } from "./entry";

export type EntryFault = "notNumber" | "ambiguousNumber" | "unsafeNumber" | "notInstant" | "noName" | "sameName";

/** Null while the input is empty. `at` points to the field or row with the fault. */
export type Reading = { value: Json } | { fault: EntryFault; at?: string } | null;

/** Reads what was typed, as someone with this locale means it. An empty field or row is left out. */
export function readEntry(entry: Entry, locale: string): Reading {
  if (entry.kind === "record") return readRecord(entry, locale);
  if (entry.kind !== "rows") return readText(entry, locale);
  const parts = readParts([...entry.rows.entries()], locale);
  if ("fault" in parts) return parts;
  return parts.length === 0 && entry.rows.length > 0 ? null : { value: parts.map(([, value]) => value) };
}

function readRecord({ fields, isBlank }: RecordEntry, locale: string): Reading {
  const named = fields.map(({ name, entry }): [string, Entry] => [name, entry]);
  const parts = readParts(named, locale);
  if ("fault" in parts) return parts;
  if (parts.length === 0 && (isBlank || fields.length > 0)) return null;
  const names = new Set(parts.map(([name]) => name));
  if (names.has("")) return { fault: "noName" };
  return names.size < parts.length ? { fault: "sameName" } : { value: Object.fromEntries(parts) };
}

function readParts<Key extends string | number>(
  parts: [Key, Entry][],
  locale: string,
): [Key, Json][] | { fault: EntryFault; at: string } {
  const values: [Key, Json][] = [];
  for (const [key, entry] of parts) {
    const reading = readEntry(entry, locale);
    if (reading && "fault" in reading) return { fault: reading.fault, at: childPointer("", key) + (reading.at ?? "") };
    if (reading) values.push([key, reading.value]);
  }
  return values;
}

function readText(entry: TextEntry, locale: string): Reading {
  if (entry.untouched !== undefined) return { value: entry.untouched };
  const text = entry.text.trim();
  if (text === "") return null;
  switch (entry.kind) {
    case "text":
      return { value: entry.text };
    case "line":
    case "date":
      return { value: text };
    case "number":
      return readNumber(text, locale);
    case "instant":
      return readInstant(text, entry.zone);
    case "choice":
      return { value: JSON.parse(text) as Json };
  }
}

function readInstant(text: string, zone: string | undefined): Reading {
  if (Number.isNaN(Date.parse(text))) return { fault: "notInstant" };
  if (zone === undefined) return { value: new Date(text).toISOString() };
  return { value: text.replace(/T\d\d:\d\d$/, "$&:00") + zone };
}

function readNumber(text: string, locale: string): Reading {
  if (!/^-?\d+([.,]\d+)?$/.test(text)) return { fault: "notNumber" };
  // "1,250" is a thousand times more in English than in Dutch, and "1.250" the other way round.
  const hasDecimalComma = (0.5).toLocaleString(locale).includes(",");
  const thousands = hasDecimalComma ? /^-?[1-9]\d{0,2}\.\d{3}$/ : /^-?[1-9]\d{0,2},\d{3}$/;
  if (thousands.test(text)) return { fault: "ambiguousNumber" };
  const digits = text.replace(",", ".");
  return isExact(digits) ? { value: Number(digits) } : { fault: "unsafeNumber" };
}

/** The browser would round it before the server could refuse it. */
function isExact(literal: string): boolean {
  const significant = (text: string): string => /[1-9](\d*[1-9])?/.exec(text.replace(/e.*|\./gi, ""))?.[0] ?? "";
  return Number.isFinite(Number(literal)) && significant(literal) === significant(String(Number(literal)));
}
