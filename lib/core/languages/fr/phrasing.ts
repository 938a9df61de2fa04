import { named } from "../names";
import type { Phrasing } from "../topics/phrasing";

export const phrasing: Phrasing = {
  everyday: [
    "true|false|le|la|les|un|une|de|du|des|a|[à]|au|en|et|ou|il|je|tu|ce|ne|se|sa|si|on|me|ma|oui|non|ok|est|par|l|d",
  ],
  answers: ["true|false|oui|non|ok"],
  choices: [],
  meant: [],
  placeStarts: ["new|nouvelle|saint|sainte|san|los|las"],
  members: named(["asc", "croissant"], ["desc", "décroissant"]),
  forAll: ["chaque|chacune?|tous|toutes|les deux|même"],
  roughly: ["environ|à peu près|approximativement|autour de|dans les"],
  maybe: ["peut[- ]être|éventuellement"],
  noDirection: ["grâce|quant|appartient"],
  partOf: ["(?:moitié|tiers|quart|pour cent|\\d+ ?%) (?:de|des|du)"],
  less: ["moins"],
  step: ["(?:augmente|baisse|réduis|diminue)z?\\b[^.!?]* de"],
  takenFrom: ["(?:retire|enlève)z?(?: (?!et |à |\\d)[^ .!?,]+){1,4} à"],
  present: ["(?:est|sont)(?: actuellement| encore)? (?:réglée?s? )?(?:à|sur)"],
  age: ["âgée? de"],
  balance: ["solde (?:est de|était de|de)"],
};
