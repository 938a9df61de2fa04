import { rememberByIdentity } from "@/lib/core/remember";
import { rivalsIn } from "../doubt/rivals";
import type { SearchValue } from "../search-value";
import type { Mention } from "../spellings/spelling";
import type { Place } from "../text/passage";
import type { TextIndex } from "../text/text-index";

const rivalsBy = rememberByIdentity((texts: TextIndex) => rememberByIdentity((place: Place) => rivalsIn(place, texts)));

/** The other values in a stretch of text that could fill a value's field: by its type, its shape or its enum. */
export function rivalsAt(place: Place, sought: SearchValue, mention: Mention, texts: TextIndex): Place[] {
  return rivalsBy(texts)(place)(sought, mention).map(({ start, end }) => ({ passage: place.passage, start, end }));
}
