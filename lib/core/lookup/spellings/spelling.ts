import type { Sought } from "../sought";
import type { Place } from "../text/passage";
import type { TextIndex } from "../text/text-index";

/** A place where a value stands. */
export interface Mention extends Place {
  /** How the words were read, where they are not the value letter for letter. */
  readAs?: string;
  /** Another value that the same words could mean. */
  otherwise?: string;
}

/** One way in which a text may spell a value. */
export type Spelling = (sought: Sought, texts: TextIndex) => Mention[];
