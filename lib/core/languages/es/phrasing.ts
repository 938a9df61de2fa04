import { named } from "../names";
import type { Phrasing } from "../topics/phrasing";

export const phrasing: Phrasing = {
  everyday: ["true|false|el|la|los|las|lo|le|un|una|de|del|a|al|en|y|o|es|se|su|mi|me|te|tu|yo|ya|sí|no|ok|por|con"],
  answers: ["true|false|sí|no|ok"],
  choices: [],
  meant: [],
  placeStarts: ["new|nuev[oa]|san|santa|los|las"],
  members: named(["asc", "ascendente"], ["desc", "descendente"]),
  forAll: ["cada|amb[oa]s|tod[oa]s|l[oa]s dos|mism[oa]"],
  roughly: ["aproximadamente|aprox\\.?|un[oa]s|alrededor de|más o menos|cerca de"],
  maybe: ["quizás?|tal vez|a lo mejor|posiblemente"],
  noDirection: ["junto|frente|gracias|pertenece"],
  partOf: ["(?:mitad|tercio|cuarto|por ciento|\\d+ ?%) del?"],
  less: ["menos"],
  step: ["(?:sube|aumenta|baja|reduce)\\b[^.!?]* en"],
  takenFrom: ["(?:quita|quítale)(?: (?!y |a )[^ .!?,]+){1,4} a"],
  present: ["(?:está|están)(?: ahora)? (?:a|en)"],
  age: ["(?:hij[oa]|niñ[oa]) (?:tiene|cumple)"],
  balance: ["saldo (?:es de|era de|es|de)"],
};
