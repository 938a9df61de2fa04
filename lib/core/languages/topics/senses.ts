import type { Words } from "./words";

/** Which of a record's amounts, ways to reach someone, moments or people is meant. */
export const OF_AMOUNTS = [
  "whole",
  "outstanding",
  "paid",
  "least",
  "most",
  "deposit",
  "fee",
  "carriage",
  "tax",
  "net",
  "recurring",
  "tip",
  "discount",
  "ownShare",
] as const;
export const OF_CONTACTS = ["home", "work", "mobile", "landline", "billing", "delivery", "inner", "outer"] as const;
export const OF_MOMENTS = [
  "start",
  "end",
  "due",
  "arrival",
  "departure",
  "return",
  "vacancy",
  "renewal",
  "stamp",
] as const;
export const OF_PEOPLE = ["author", "assignee", "checker"] as const;
/** Which of two fields of a call a value is for. `base` and `head` are branches. */
export const OF_PAIRS = [
  "width",
  "height",
  "length",
  "depth",
  "adding",
  "removing",
  "buying",
  "selling",
  "nearby",
  "remote",
  "daytime",
  "night",
  "inside",
  "outside",
  "lettering",
  "first",
  "second",
  "left",
  "right",
  "givenName",
  "familyName",
  "base",
  "head",
] as const;

export const SENSES = [...OF_AMOUNTS, ...OF_CONTACTS, ...OF_MOMENTS, ...OF_PEOPLE, ...OF_PAIRS];
export type Sense = (typeof SENSES)[number];

/** For each sense, the words that a field's name has for it, and those that a user has: "outstanding" and "owe". */
export type Senses = Record<Sense, Words>;
