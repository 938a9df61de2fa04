import type { SearchValue } from "../search-value";
import { quoteOf, type Place, type Span } from "../text/passage";
import type { Reading } from "../text/reader";
import type { TextIndex } from "../text/text-index";

/** A place where a value stands. */
export interface Mention extends Place {
  /** How the words were read, where they are not the value letter for letter. */
  readAs?: string;
  /** Another value that the same words could mean. */
  otherwise?: string;
  /** Set for a value that has an order, and so can be a limit or one end of a range. */
  scale?: "number" | "date" | "time";
  /** Where the value stands together with its unit. */
  reach?: Span;
}

/** How texts may spell one kind of value. Null if the value is not of that kind. */
export type Spelling = (sought: SearchValue, texts: TextIndex) => Mention[] | null;

export function toMention(reading: Omit<Reading, "key"> & Place, readAs: string, scale?: Mention["scale"]): Mention {
  const { passage, start, end, otherwise } = reading;
  return { passage, start, end, otherwise, scale, readAs: quoteOf(reading) === readAs ? undefined : readAs };
}
