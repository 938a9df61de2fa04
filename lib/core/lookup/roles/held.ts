import type { Warning } from "@/lib/contract/slot";
import type { Doing } from "@/lib/core/request/actions";
import type { ConversationIndex } from "../index-conversation";
import type { Node } from "../results/index-results";
import type { SearchValue } from "../search-value";
import type { Mention } from "../spellings/spelling";
import { locationOf, quoteOf, type Place } from "../text/passage";
import type { Hit } from "../types";
import { shown, warn } from "../warnings";

/** A value that a source holds. */
export interface Held {
  slot: string;
  sought: SearchValue;
  hit: Hit;
  /** Every place where the user's words have it, if they are its source. */
  mentions: Mention[];
  /** The field that holds it, if a result is its source. */
  node?: Node;
}

/** The rest of the call, as one value sees it. */
export interface Around {
  index: ConversationIndex;
  /** What the tool does, as far as its name says. */
  doing: () => Doing;
  /** The values that go with it: those of its own row, then those of the objects around that. */
  beside: Held[];
  /** The same, with those that no source holds. */
  drafted: readonly SearchValue[];
  /** The values of its own field, in all rows. */
  rows: ReadonlySet<string>;
  /** A person has changed the list that it is an item of. */
  isListEdited: boolean;
  /** The values of the call that the user wrote at a place. */
  usedAt: (place: Place) => Held[];
}

/** One way in which a value can appear in a source and still be wrong. */
export type RoleDoubt = (value: Held, around: Around) => Warning | null;

/** A warning that quotes the user. */
export function warnOfWords(code: Warning["code"], words: Place): Warning {
  return warn(code, { words: shown(quoteOf(words)) }, locationOf(words));
}
