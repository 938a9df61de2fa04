import type { Names, Words } from "./words";

export interface Times {
  /** With no part of the day, "half past seven" is taken as it is from this hour on. */
  plainFrom: number;
  /** Before a time, and little else. */
  at: Words;
  /** Before a time, or another number. */
  around: Words;
  /** After an hour, which they make a time. */
  oclock: Words;
  /** After an hour, or a length of time: "9 uur". */
  hours: Words;
  /** Before such an hour, besides `at` and `around`. */
  beforeHours: Words;
  /** What may follow "at 1730". */
  afterTime: Words;
  /** After "1:30", these make it a length of time. */
  noTime: Words;
  /** After `at`, these number words are articles. */
  noHour: Words;
  /** Before a number that may be a count, though a part of the day follows it: "a table for 4 this evening". */
  lasting: Words;
  /** "Quarter" is 15. */
  minuteNames: Names;
  minutes: Words;
  /** Between minutes and the hour that follows them. */
  past: Words;
  to: Words;
  /** Those of `past` that leave no doubt that it is a time. */
  surelyPast: Words;
  /** Between an hour and the minutes that follow it. */
  plus: Words;
  minus: Words;
  /** Before an hour: the minutes that it adds. British "half three" is 3:30, and Dutch "half drie" 2:30. */
  half: Names;
  noon: Words;
  midnight: Words;
  /** The zero of "seven oh five". */
  oh: Words;
  /** The names of the parts of the day, as they occur inside `partAfter` and `partNearby`. */
  morning: Words;
  afternoon: Words;
  night: Words;
  /** "Am" and "pm", as far as they are no words. */
  meridiem: Words;
  /** Straight after a time: "in the evening". */
  partAfter: Words;
  /** After a number, these make it a count: "2 night". */
  noPartAfter: Words;
  /** A part of the day a few words before a time, or after it and a day. */
  partNearby: Words;
  /** Before a part of the day that says nothing of a time: "good morning". */
  noPart: Words;
  /** The day between a time and its part of the day, with its space if it has one. */
  dayBeforePart: Words;
  breakfast: Words;
  lunch: Words;
  dinner: Words;
  /** After or before a place whose time is meant: "Tokyo time", "heure de Paris". */
  zoneAfterPlace: Words;
  zoneBeforePlace: Words;
  /** Other words for the city in a zone's name. */
  places: Names<string>;
  /** The "in" of "in Tokyo time". */
  inPlace: Words;
  /** No such place starts with these. */
  noPlace: Words;
}
