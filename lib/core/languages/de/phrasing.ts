import { named } from "../names";
import type { Phrasing } from "../topics/phrasing";

export const phrasing: Phrasing = {
  everyday: [
    "true|false|der|die|das|den|dem|des|ein|er|es|ich|du|sie|ja|nein|ok|an|am|ab|aus|auf|in|im|um|zu|so|da|ist|mit",
    "und|von",
  ],
  answers: ["true|false|ja|nein|ok"],
  choices: [],
  meant: ["(?<=\\b(?:schalte?|mach|mache|stelle?)(?: (?!(?:an|aus|ein) )\\S{1,20}){0,4} )(?:an|aus|ein)(?=[.,!]|$)"],
  placeStarts: ["new|neu|bad|sankt|san|los|las"],
  members: named(["asc", "aufsteigend"], ["desc", "absteigend"]),
  forAll: ["je|jeweils|jede[mnrs]?|beiden?|allen?|dieselben?"],
  roughly: ["ungefähr|etwa|circa|zirka|ca\\.?|rund|um die"],
  maybe: ["vielleicht|eventuell|möglicherweise"],
  noDirection: [],
  partOf: ["(?:hälfte|drittel|viertel|prozent|\\d+ ?%) (?:von|der|des)"],
  less: ["minus|abzüglich"],
  step: ["(?:erhöhe?|senke?|reduziere|kürze)\\b[^.!?]* um"],
  takenFrom: ["(?:nimm|nehmen sie|entziehe?)\\b[^.!?,]* weg von"],
  present: ["(?:steht|stehen|ist)(?: jetzt| gerade| noch)? (?:auf|bei)"],
  age: ["(?:er|sohn|tochter|kind) (?:ist|wird)"],
  balance: ["(?:kontostand|saldo|guthaben) (?:ist|war|beträgt|von)"],
};
