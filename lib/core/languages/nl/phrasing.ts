import { named } from "../names";
import type { Phrasing } from "../topics/phrasing";

export const phrasing: Phrasing = {
  everyday: ["true|false|de|den|die|dit|en|er|het|ik|ja|je|met|na|nee|nu|om|op|te|uit|aan|van|ze|in|is|me|of|we|ok"],
  answers: ["true|false|ja|nee|ok"],
  choices: [],
  meant: ["(?<=\\b(?:zet|doe|schakel)(?: (?!(?:aan|uit) )\\S{1,20}){0,4} )(?:aan|uit)"],
  placeStarts: ["den|new|nieuw|noord|zuid|oost|west|san|los|las"],
  members: named(["asc", "oplopend"], ["desc", "aflopend"]),
  forAll: ["elk|elke|ieder|iedere|iedereen|allebei|beiden?|allemaal|alle|dezelfde"],
  roughly: ["ongeveer|circa|zo'n"],
  maybe: ["misschien|eventueel"],
  noDirection: [],
  partOf: ["(?:helft|kwart|procent|\\d+ ?%) van(?: die)?"],
  less: ["minus|verminderd met"],
  step: ["(?:verhoog|verlaag)\\b[^.!?]* met"],
  takenFrom: ["(?:haal|neem)\\b[^.!?,]* (?:weg bij|af van)"],
  present: ["(?:staat|staan|stond)(?: nu| nog)? op|is nu"],
  age: ["(?:hij|zoon\\w*|dochter\\w*|kind) (?:is|wordt)"],
  balance: ["saldo (?:is|was|van)"],
};
