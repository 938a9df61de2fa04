import { readTimes } from "../calendar/read-times";
import { zonesNamed } from "../calendar/zones-named";
import { fieldWords } from "../text/field-words";
import { phrase } from "./phrase";
import { toMention, type Spelling } from "./spelling";

/** `Asia/Tokyo` after "16:00 Tokyo time", where the texts speak of no other zone. */
export const zone: Spelling = (sought, texts) => {
  if (!sought.text.includes("/") || !fieldWords.end("timeZone", sought.name)) return null;
  const written = phrase(sought, texts);
  if (
    written.length > 0 ||
    fieldWords.hold("destination", sought.name) ||
    zonesNamed(texts).some((named) => named !== sought.text.toLowerCase())
  )
    return written;
  const times = [...texts.read(readTimes).values()].flat().filter((time) => time.zone === sought.text);
  return times.map(({ passage, start, end }) => {
    const clock = /^\S+ /.exec(passage.text.slice(start, end))?.[0] ?? "";
    return toMention({ passage, start: start + clock.length, end }, sought.text);
  });
};
