import type { Names, Words } from "./words";

/** The words that say which part a value plays: what it goes with, and which record it is of. */
export interface Roles {
  /** Articles, possessives and demonstratives. */
  determiners: Words;
  /** What leads to a word that names a record: "about", "called". */
  leads: Words;
  /** Before where a thing goes or comes from: "into", "under". */
  placing: Words;
  /** Before what a text is about. */
  about: Words;
  /** Words that may appear in any record's title, and so single none out. */
  generic: Words;
  /** What an adjective may take after it. Plain letters, not patterns. */
  endings: readonly string[];
  /** Before a record that is not wanted: "except". */
  excluding: Words;
  /** "Swap A for B": the verbs, and what comes between the old and the new. */
  swapVerbs: Words;
  swapJoints: Words;
  /** One end of a list, by price or by time. */
  cheapest: Words;
  dearest: Words;
  earliest: Words;
  latest: Words;
  next: Words;
  /** One end by another measure. */
  best: Words;
  worst: Words;
  nearest: Words;
  farthest: Words;
  quickest: Words;
  largest: Words;
  smallest: Words;
  /** Before the name of any number that the records have: "the most seats". */
  most: Words;
  fewest: Words;
  /** A position in a list. */
  first: Words;
  second: Words;
  third: Words;
  fourth: Words;
  fifth: Words;
  last: Words;
  middle: Words;
  /** The nouns of "option 2". */
  option: Words;
  /** Before these, an end or a position picks no record: "last name", "next week". */
  noPick: Words;
  /** What parts one item of an enumeration from the next. */
  joints: Words;
  respectively: Words;
  /** The noun of a kind where it is a verb, with what comes before it: "please order". */
  kindsAsVerbs: Words;
  /** Between such a noun and its id: "number". */
  numbered: Words;
  /** How a user asks for a field to be emptied. */
  erase: Words;
  /** They take something off a list, or do away with it. */
  dropping: Words;
  /** Before what is spared where something else is dropped. */
  keeping: Words;
  /** In a proposal: before what is to be replaced, before what replaces it, and after what is left alone. */
  outgoing: Words;
  incoming: Words;
  leftAlone: Words;
  /** Verbs after what is not acted on: "stays". */
  staying: Words;
  /** They make an action a report, and no proposal: "already". */
  alreadyDone: Words;
  /** In the words about a thing that needs no action: "is already paid", "stays open", "I still need it". */
  settled: Words;
  /** Before a name that only says more of something else: "the dinner of", "that". */
  dependent: Words;
  /** Before the start of a move, besides "from". */
  leaving: Words;
  /** Before what something is taken from, and never before where it goes. */
  outOf: Words;
  /** They say that a value no longer holds: "my old". */
  former: Words;
  /** Before and after what a statement asks for: "it should be", "would do". */
  wanted: Words;
  sufficing: Words;
  /** After a name that is chosen at last: "Corey then". */
  settling: Words;
  /** Before a value that only shows a form: "a sample like". */
  exemplifying: Words;
  /** They end a company's name. */
  legalForms: Words;
  /** They open what only gives a reason or a time: "before", "because". */
  asides: Words;
  /** They say how things were, or usually are. */
  habitual: Words;
  /** They show that a request describes a value, and does not mean the usual one: "whatever", "only". */
  describing: Words;
  /** They end a form of a verb that may also name a field: "blocking". */
  participleEndings: Words;
  /** They leave the rest of a list out: "only the first". */
  solely: Words;
  /** They speak of several things that were named: "both", "them". */
  several: Words;
  /** Verbs after which the target comes first: "overwrite A with B". */
  overwriting: Words;
  /** Before the original that something is to be like: "a copy of". */
  imitating: Words;
  /** Before someone who only gets a copy. */
  copyingIn: Words;
  /** After a name that is not the one acted on: "Ann's present", "Ann says". */
  bystander: Words;
  /** After and before the name of someone who is to pay the user: "Ann owes me", "is due from Ann". */
  debtorAfter: Words;
  debtorBefore: Words;
  /** They make an amount the sum of others: "in all". */
  inAll: Words;
  /** The parts of the day, as words that pick a record. */
  morning: Words;
  afternoon: Words;
  evening: Words;
  /** A journey with no stop or change. */
  direct: Words;
  /** Catalogues are often in English, whatever the user speaks. The values are the English names. */
  colours: Names<string>;
  /** "All", "both". */
  all: Words;
}
