import { textBefore, type Place } from "../text/passage";

export function isNegated(place: Place): boolean {
  return /(?:\b(?:not|never|niet|nooit|geen)|n't)(?: [a-z]+){0,3} $/.test(textBefore(place));
}
