import type { Words } from "./words";

/** Words on when to act. Dates, times and delays themselves are the calendar's. */
export interface TimingWords {
  now: Words;
  /** Before or after a word for now, they give it another sense: "from now", "direct debit". */
  notNowBefore: Words;
  notNowAfter: Words;
  /** A later time that is no single moment. */
  vague: Words;
  /** A time after these belongs to the thing that is asked for: "a table for Friday". */
  ofTheThing: Words;
  /** Things that have a time, before or after it: "my flight on Friday", "the 9:00 train". */
  things: Words;
  /** "For". With a payment or a message, the time after it says when to act after all. */
  scheduledFor: Words;
  /** So does a time anywhere after these in its clause: "the lamp that I ordered on Monday". */
  describing: Words;
  /** May come between those words and the time, or beside a time that is said alone. */
  fillers: Words;
  /** In the assistant's words: it asks when to act. */
  asksWhen: Words;
  /** In a field's name: the field holds a time or a length of time. */
  fields: Words;
}
