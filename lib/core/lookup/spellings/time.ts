import { rememberByText } from "@/lib/core/remember";
import { readTimes } from "../calendar/read-times";
import { foldValue } from "../text/fold";
import { IN_ENGLISH } from "../text/reader";
import { toMention, type Spelling } from "./spelling";

/** Results list the same few times over and over. */
const readWhole = rememberByText(2_000, (value) => readTimes(foldValue(value), IN_ENGLISH)[0]?.key ?? null);

/** HH:MM for a text that is one whole time, such as "9:30", "09:30:00" or "2 PM". */
export function wholeTime(value: string): string | null {
  if (!/^\d\d?(?::\d\d(?::\d\d)?(?: ?[ap]m)?| ?[ap]m)$/i.test(value)) return null;
  return readWhole(value);
}

/** A time of day, on either clock or in words. */
export const time: Spelling = (sought, texts) => {
  const key = wholeTime(sought.text);
  if (key === null) return null;
  return (texts.read(readTimes).get(key) ?? []).map((reading) => {
    const { timeZone } = texts.settingOf(reading.passage);
    // A time of day has no zone, so one that was given in another zone may be meant in either.
    const isAbroad = reading.zone !== undefined && timeZone !== null && reading.zone !== (sought.zone ?? timeZone);
    const otherwise = reading.otherwise ?? (isAbroad ? `another time in ${timeZone}` : undefined);
    return toMention({ ...reading, otherwise }, sought.text, "time");
  });
};
