import { named } from "../names";
import type { Phrasing } from "../topics/phrasing";

export const phrasing: Phrasing = {
  everyday: [
    "a|i|s|m|t|d|am|an|and|any|are|as|at|be|by|can|do|for|he|hi|id|if|in|is|it|me|my|no|of|off|oh|ok|on|or|so|the|to",
    "up|us|we|yes|all|true|false|none|other|first",
  ],
  answers: ["yes|no|ok|true|false"],
  choices: ["all|any|none|other"],
  meant: ["(?<=\\b(?:turn|switch|power|set)(?: (?!(?:on|off) )\\S{1,20}){0,4} )(?:on|off)|first(?=[ -]class)"],
  placeStarts: ["new|north|northern|south|east|west|equatorial|san|los|las"],
  members: named(["asc", "ascending"], ["desc", "descending"], ["child", "children"], ["person", "people"]),
  forAll: ["each|both|all|every|apiece|same|everyone"],
  roughly: ["roughly|approx\\.?|approximately|(?:pay|send|transfer|wire) (?:\\S+ )?(?:about|around)"],
  maybe: ["maybe|perhaps|possibly"],
  noDirection: ["next|close|belongs?|according"],
  partOf: ["(?:half|third|quarter|percent|\\d+ ?%) of(?: that)?"],
  less: ["minus|less the"],
  step: ["(?:raise|increase|lower|reduce|decrease|cut)\\b[^.!?]* by"],
  takenFrom: ["(?:take|takes|get|move|pull)\\b[^.!?,]* (?:off(?: of)?|away from)"],
  present: [
    "(?:is|are|was|it's)(?: (?:now|currently|still))? (?:at|on|set (?:at|to))|(?:is|are|it's) (?:now|currently)",
  ],
  age: ["(?:he|she|son|daughter|child|kid)(?: is|'s| turns| just turned)|aged?"],
  balance: ["balance (?:is|was|of)"],
};
