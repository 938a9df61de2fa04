import type { Words } from "./words";

/** What an id can be the id of. */
export type IdKind =
  | "account"
  | "booking"
  | "build"
  | "channel"
  | "commit"
  | "contract"
  | "customer"
  | "document"
  | "employee"
  | "event"
  | "flight"
  | "folder"
  | "group"
  | "invoice"
  | "item"
  | "message"
  | "order"
  | "payment"
  | "product"
  | "project"
  | "pullRequest"
  | "quote"
  | "shipment"
  | "supplier"
  | "ticket"
  | "user";

/** The words that say which part a value plays: what it goes with, which record it is of, and what kind of thing. */
export interface Roles {
  /** Articles and possessives. */
  determiners: Words;
  /** Prepositions and the like, which lead to a word that names a record: "about", "called". */
  leads: Words;
  /** Words that may appear in any record's title, and so single none out. */
  generic: Words;
  /** What an adjective may take after it. Plain letters, not patterns. */
  endings: readonly string[];
  /** Before a record that is not wanted: "except". */
  excluding: Words;
  /** "Swap A for B": the verbs, and what comes between the old and the new. */
  swap: { verbs: Words; joints: Words };
  /** The words that pick one end of a list, and the words after which they do not: "last name". */
  extremes: { cheapest: Words; dearest: Words; earliest: Words; latest: Words; next: Words; unless: Words };
  /** "First" to "fifth" in order, "last", and the nouns of "option 2". */
  ordinals: { counted: Words; last: string; option: Words };
  /** What parts one item of an enumeration from the next. */
  joints: Words;
  respectively: Words;
  /** The nouns for each kind. The English ones also read the names of fields. */
  kinds: Record<IdKind, Words>;
  /** Such a noun where it is a verb, with what comes before it: "please order". */
  kindsAsVerbs: Words;
  /** Between such a noun and its id: "number". */
  numbered: Words;
  /** How a user asks for a field to be emptied: the verbs, and "all". */
  erase: Words;
  all: Words;
  /** How a description says that a given value takes the place of what is stored. */
  replaces: Words;
  /** The same for emptying it, and how it speaks of an empty value. */
  removes: Words;
  empty: Words;
  /** How a description says that an empty value changes nothing. */
  keeps: Words;
  /** How a description asks for a token's smallest units. */
  baseUnits: Words;
  inThousands: Words;
  inMillions: Words;
  /** How a text says that some of it is left out. */
  truncated: Words;
}
