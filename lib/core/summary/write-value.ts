import { z } from "zod";
import type { Json } from "@/lib/contract/json";
import type { Language } from "../languages/language";
import { remembered } from "../lookup/text/lazy";

const day = z.iso.date();

// Building a format costs more than a judgement.
const formatsOf = remembered(({ code }: Language) => ({
  number: new Intl.NumberFormat(code, { useGrouping: false, maximumSignificantDigits: 21 }),
  day: new Intl.DateTimeFormat(code, { dateStyle: "long", timeZone: "UTC" }),
  clock: new Intl.DateTimeFormat(code, { dateStyle: "long", timeStyle: "short", timeZone: "UTC" }),
}));

/** Formats use no-break spaces, which a page marks as hidden characters. */
export function withPlainSpaces(formatted: string): string {
  return formatted.replace(/\s/g, " ");
}

const WHOLE_MINUTE =
  /^(\d{4}-\d\d-\d\d)[T ]((?:[01]\d|2[0-3]):[0-5]\d)(?::00(?:\.0+)?)?(Z|[+-](?:0\d|1[0-4]):[0-5]\d)?$/;

/** A day with a time: in the user's zone where both zones are known, and else on its own clock. */
function writeMoment(value: string, language: Language, timeZone: string | null): string | null {
  const [, date, time, offset] = WHOLE_MINUTE.exec(value) ?? [];
  if (date === undefined || !day.safeParse(date).success) return null;
  if (offset && timeZone !== null) return writeInstant(`${date}T${time}${offset}`, language, timeZone);
  const clock = withPlainSpaces(formatsOf(language).clock.format(new Date(`${date}T${time}Z`)));
  return offset ? `${clock} UTC${offset.replace("Z", "")}` : clock;
}

/** One leaf of the arguments, as the user would write it. Nothing is rounded or cut. */
export function writeValue(value: Json, language: Language, timeZone: string | null = null): string {
  const { yes, no, empty } = language.summary;
  if (typeof value === "boolean") return value ? yes : no;
  if (typeof value === "number") return formatsOf(language).number.format(value);
  if (typeof value !== "string" || value === "") return empty;
  if (value.length === 10 && day.safeParse(value).success) return formatsOf(language).day.format(new Date(value));
  const moment = writeMoment(value, language, timeZone);
  if (moment !== null) return moment;
  // These would show the text in another order than it runs in.
  return value.replace(/\p{Bidi_Control}/gu, "\uFFFD");
}

/** An id as it was written, with the name from its record if it has one. */
export function withName(text: string, name: string | null | undefined, language: Language): string {
  return name && name !== text ? `${writeValue(name, language)} (${text})` : text;
}

export function writeInstant(instant: string, language: Language, timeZone: string | null): string {
  const written = new Date(instant).toLocaleString(language.code, {
    day: "numeric",
    month: "long",
    year: "numeric",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
    timeZone: timeZone ?? "UTC",
  });
  return withPlainSpaces(written);
}
