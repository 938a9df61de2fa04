import { addTo } from "./lazy";
import { overlaps, type Passage, type Place } from "./passage";

const STRETCH = 256;

/** Which of these things are mentioned at a place. They are filed by stretches of text, so that asking is cheap. */
export function filedByPlace<T extends { mentions: readonly Place[] }>(things: readonly T[]): (place: Place) => T[] {
  const filed = new Map<Passage, Map<number, { thing: T; mention: Place }[]>>();
  for (const thing of things) {
    for (const mention of thing.mentions) {
      const stretches = filed.get(mention.passage) ?? new Map();
      filed.set(mention.passage, stretches);
      const stretch = Math.floor(mention.start / STRETCH);
      if ((stretches.get(stretch)?.length ?? 0) < STRETCH) addTo(stretches, stretch, { thing, mention });
    }
  }
  return (place) => {
    const [stretches, own] = [filed.get(place.passage), Math.floor(place.start / STRETCH)];
    const found: T[] = [];
    for (let stretch = own - 1; stretches && stretch <= own + 1; stretch++) {
      for (const { thing, mention } of stretches.get(stretch) ?? []) if (overlaps(mention, place)) found.push(thing);
    }
    return found;
  };
}
