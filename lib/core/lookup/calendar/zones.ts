import type { Vocabulary } from "@/lib/core/languages/vocabulary";
import { rememberByText } from "@/lib/core/remember";
import { lazy, remembered } from "../text/lazy";
import { WORD_END } from "../text/patterns";
import { packsListing } from "../text/tell-language";

const HOUR_MS = 3_600_000;

/** Remembered, because building a formatter costs more than a whole judgement. */
const formatterFor = rememberByText(
  500,
  (timeZone) => new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" }),
);

/** An offset such as "+02:00", "-0530" or "+2" in milliseconds. */
export function readOffset(text: string): number {
  const [, sign, hours = 0, minutes = 0] = /([-+])(\d\d?):?(\d\d)?/.exec(text) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) + Number(minutes) / 60) * HOUR_MS;
}

/** Clocks change on a whole minute, and many judgements fall in one. */
const knownOffset = rememberByText(2000, (key) => {
  const [timeZone = "UTC", minute] = key.split(" ");
  return readOffset(
    formatterFor(timeZone)
      .format(Number(minute) * 60_000)
      .split("GMT")[1] ?? "",
  );
});

/** How far the zone's clocks are ahead of UTC at this instant. A zone is an IANA name or an offset; null is UTC. */
export function offsetAt(instant: number, timeZone: string | null): number {
  if (timeZone === null) return 0;
  return /^[-+]/.test(timeZone) ? readOffset(timeZone) : knownOffset(`${timeZone} ${Math.floor(instant / 60_000)}`);
}

/** The instants at which the zone's clocks show this time: none when they skip it, two when they go back. */
export function instantsAt(wallTime: number, timeZone: string | null): number[] {
  const offsets = new Set([-24, 24].map((hours) => offsetAt(wallTime + hours * HOUR_MS, timeZone)));
  return [...offsets]
    .map((offset) => wallTime - offset)
    .filter((instant) => instant + offsetAt(instant, timeZone) === wallTime);
}

/** People write "EST" and "CET" in summer too, so these stand for the place and not for a fixed offset. */
const NAMED: Record<string, string> = {
  "+00:00": "z utc gmt",
  "Europe/London": "bst",
  "Europe/Amsterdam": "cet cest mez mesz",
  "America/New_York": "et est edt eastern",
  "America/Chicago": "ct cst cdt",
  "America/Denver": "mst mdt",
  "America/Los_Angeles": "pt pst pdt pacific",
  "Asia/Tokyo": "jst",
};

const ZONES = new Map(
  Object.entries(NAMED).flatMap(([zone, names]) => names.split(" ").map((name) => [name, zone] as const)),
);
const ZONE_AFTER = new RegExp(
  `^ ?\\(?(?:(?:utc|gmt) ?([-+]\\d\\d?(?::?\\d\\d)?)|(${[...ZONES.keys()].join("|")}|ist))\\b\\)?`,
);
const placeAfter = remembered(({ times }: Vocabulary) => {
  const place = `(?!${times.noPlace}${WORD_END})(\\p{L}+(?: \\p{L}+)?)`;
  const ways = [`(?:${times.inPlace} )?${place} ${times.zoneAfterPlace}`, `${times.zoneBeforePlace} ?${place}`];
  return new RegExp(`^,? \\(?(?:${ways.join("|")})${WORD_END}`, "u");
});

const zonesByCity = lazy(
  () =>
    new Map(
      Intl.supportedValuesOf("timeZone").map((zone) => [
        zone.replace(/.*\//, "").replaceAll("_", " ").toLowerCase(),
        zone,
      ]),
    ),
);

/** The zone that a text starts with. Null as the zone means one that is named, but not known here. */
export function zoneAfter(text: string, words: Vocabulary): { zone: string | null; length: number } | null {
  const match = ZONE_AFTER.exec(text);
  // French "et" and German "ist" are no zones.
  const isWord = packsListing(match?.[2] ?? "").some((language) => words.languages.includes(language));
  if (match && !isWord) return { zone: match[1] ?? ZONES.get(match[2] ?? "") ?? null, length: match[0].length };
  const [all, before, after = ""] = placeAfter(words).exec(text) ?? [];
  if (all === undefined) return null;
  const zoneOf = (place: string): string | undefined => zonesByCity().get(words.times.places.get(place) ?? place);
  const zone = zoneOf(before ?? after) ?? zoneOf(after.replace(/ .*/, ""));
  return { zone: zone ?? null, length: all.length };
}
