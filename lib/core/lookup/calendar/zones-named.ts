import { matchesOf, spanOf, type Reading, type Setting } from "../text/reader";
import type { TextIndex } from "../text/text-index";
import { readTimes } from "./read-times";
import { zoneAfter } from "./zones";

/** Where the name of a zone may start: at any word. */
const WORD = /(?<![\p{L}\d/])\p{L}+(?:\/[a-z_]+)?/gu;
const REGIONS = /^(?:africa|america|antarctica|asia|atlantic|australia|europe|indian|pacific|etc)\//;

/** A zone that follows a time may be unknown, and is then filed under "". Anywhere else only a known one counts. */
function readZones(text: string, setting: Setting): Reading[] {
  const afterTimes = readTimes(text, setting).flatMap((time) =>
    time.zone === undefined ? [] : [{ ...time, key: time.zone ?? "" }],
  );
  const elsewhere = matchesOf(WORD, text).flatMap((match) => {
    const { start } = spanOf(match);
    const key = REGIONS.test(match[0]) ? match[0] : zoneAfter(` ${text.slice(start, start + 40)}`, setting.words)?.zone;
    return key && match[0].length > 2 ? [{ ...spanOf(match), key }] : [];
  });
  return [...afterTimes, ...elsewhere];
}

/** The time zones that the texts speak of, in lower case. */
export function zonesNamed(texts: TextIndex): string[] {
  return [...texts.read(readZones).keys()].map((zone) => zone.toLowerCase());
}
