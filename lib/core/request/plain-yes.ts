import { LANGUAGES } from "../languages/languages";
import { contentOf } from "./lexicon";
import { moodOf } from "./mood";

/** A yes with nothing beside it but courtesy. Any other word may be a condition or a change. Takes folded text. */
export function isPlainYes(text: string): boolean {
  if (text.length > 200 || text.includes("?")) return false;
  return LANGUAGES.some((language) => {
    const readings = text.split(/[.,!;:–]| - /).map((piece) => moodOf(piece, false, language));
    const yeses = readings.filter(({ mood }) => mood === "yes" || mood === "goAhead");
    const isCourtesy = readings.every(
      (reading) => yeses.includes(reading) || reading.mood === "fragment" || reading.mood === "order",
    );
    return yeses.length > 0 && isCourtesy && readings.every(({ body }) => contentOf(body, language).length === 0);
  });
}
