/** Always with its zone. Without `timeZone`, the reader's. */
export function formatInstant(at: string | number, locale: string, timeZone?: string): string {
  const date = new Date(at);
  return date.toLocaleString(locale, {
    day: "numeric",
    month: "short",
    year: "numeric",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
    timeZone,
  });
}

const UNITS = [
  { unit: "day", ms: 86_400_000, from: 2 },
  { unit: "hour", ms: 3_600_000, from: 1 },
  { unit: "minute", ms: 60_000, from: 1 },
] as const;

/** Rounded towards zero, so that the time left is never overstated. */
function inLargestUnit(ms: number): { count: number; unit: "day" | "hour" | "minute" | "second" } {
  const fit = UNITS.find((size) => Math.abs(ms) >= size.ms * size.from) ?? { unit: "second", ms: 1000 };
  return { count: Math.trunc(ms / fit.ms), unit: fit.unit };
}

/** A list asks for hundreds of these at each tick, and building a formatter is slow. */
const durationFormats = new Map<string, Intl.NumberFormat>();

/** Such as "23h". */
export function formatDuration(ms: number, locale: string): string {
  const { count, unit } = inLargestUnit(Math.max(0, ms));
  const key = `${locale} ${unit}`;
  const format =
    durationFormats.get(key) ?? new Intl.NumberFormat(locale, { style: "unit", unit, unitDisplay: "narrow" });
  durationFormats.set(key, format);
  return format.format(count);
}

/** Such as "5 min ago" or "in 2 days"; "now" within a minute. */
export function formatRelative(ms: number, locale: string): string {
  const { count, unit } = inLargestUnit(ms);
  if (unit === "second") return new Intl.RelativeTimeFormat(locale, { numeric: "auto" }).format(0, unit);
  return new Intl.RelativeTimeFormat(locale, { style: "short" }).format(count, unit);
}
