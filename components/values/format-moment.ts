const MOMENT = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:\d\d)?)?$/;

interface Moment {
  text: string;
  /** It has a time of day and no offset, so the tool decides what instant it is. */
  lacksZone: boolean;
}

/** An ISO date or time in words, or null for any other text. An instant is shown in `timeZone`, or the reader's. */
export function formatMoment(text: string, locale: string, timeZone: string | null): Moment | null {
  const [, day, time, offset] = MOMENT.exec(text) ?? [];
  // Date rolls 30 February over into March.
  if (day === undefined || new Date(`${day}T00:00Z`).toJSON()?.slice(0, 10) !== day) return null;
  const date = new Date(`${day}T${time ?? "00:00"}${offset ?? "Z"}`);
  if (Number.isNaN(date.getTime())) return null;
  const words = date.toLocaleString(locale, {
    weekday: "short",
    day: "numeric",
    month: "short",
    year: "numeric",
    ...(time && { hour: "numeric", minute: "2-digit" }),
    ...(offset ? { timeZone: timeZone ?? undefined, timeZoneName: "short" } : { timeZone: "UTC" }),
  });
  return { text: words, lacksZone: time !== undefined && offset === undefined };
}
