import type { Language } from "@/components/i18n/language";
import type { Json } from "@/lib/contract/json";
import type { InputKind } from "./input-kinds";

/** What a person has put in for one slot, and not sent yet. A guess keeps its value, so no input can re-spell it. */
export type Entry = { kind: InputKind; text: string } | { kind: "guess"; value: Json } | { kind: "omit" };

export type EntryFault = "notNumber" | "ambiguousNumber" | "unsafeNumber" | "notJson" | "notInstant";

/** Null while the input is empty. */
export type Reading = { value: Json } | { omit: true } | { fault: EntryFault } | null;

export function readEntry(entry: Entry | undefined, language: Language): Reading {
  if (entry === undefined) return null;
  if (entry.kind === "omit") return { omit: true };
  if (entry.kind === "guess") return { value: entry.value };
  const text = entry.text.trim();
  if (text === "") return null;

  switch (entry.kind) {
    case "text":
      return { value: entry.text };
    case "line":
    case "date":
      return { value: text };
    case "number":
      return readNumber(text, language);
    case "instant":
      return Number.isNaN(Date.parse(text)) ? { fault: "notInstant" } : { value: new Date(text).toISOString() };
    case "list":
      return { value: linesOf(text) };
    case "numbers": {
      const numbers = linesOf(text).map((line) => readNumber(line, language));
      return (
        numbers.find((line) => "fault" in line) ?? {
          value: numbers.flatMap((line) => ("value" in line ? line.value : [])),
        }
      );
    }
    case "choice":
    case "json":
      return readJson(text);
  }
}

/** The text that an input of this kind shows for a value that is being changed. */
export function entryFor(kind: InputKind, value: Json | undefined): Entry {
  if (value === undefined || kind === "instant") return { kind, text: "" };
  if (kind === "choice" || kind === "json") return { kind, text: JSON.stringify(value) };
  return { kind, text: [value].flat().join("\n") };
}

function linesOf(text: string): string[] {
  return text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}

function readNumber(text: string, language: Language): { value: number } | { fault: EntryFault } {
  if (!/^-?\d+([.,]\d+)?$/.test(text)) return { fault: "notNumber" };
  // "1,250" is a thousand times more in English than in Dutch, and "1.250" the other way round.
  const thousands = language === "nl" ? /^-?[1-9]\d{0,2}\.\d{3}$/ : /^-?[1-9]\d{0,2},\d{3}$/;
  if (thousands.test(text)) return { fault: "ambiguousNumber" };
  const digits = text.replace(",", ".");
  return isExact(digits) ? { value: Number(digits) } : { fault: "unsafeNumber" };
}

function readJson(text: string): Reading {
  try {
    const value = JSON.parse(text) as Json;
    const numbers = text.replace(/"(?:[^"\\]|\\.)*"/g, "").match(/\d[\d.eE+-]*/g) ?? [];
    return numbers.every(isExact) ? { value } : { fault: "unsafeNumber" };
  } catch {
    return { fault: "notJson" };
  }
}

/** The browser would round it before the server could refuse it. */
function isExact(literal: string): boolean {
  const significant = (text: string): string => /[1-9](\d*[1-9])?/.exec(text.replace(/e.*|\./gi, ""))?.[0] ?? "";
  return Number.isFinite(Number(literal)) && significant(literal) === significant(String(Number(literal)));
}
