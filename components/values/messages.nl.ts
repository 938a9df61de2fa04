import type { en } from "./messages.en";

export const nl: typeof en = {
  yes: "Ja",
  no: "Nee",
  emptyText: "lege tekst",
  asText: "als tekst",
  exact: "De exacte waarde",
  noZone: "{time} (zonder tijdzone)",
  size: "{lines, plural, one {# regel} other {# regels}}, {characters, number} tekens",
  mixedScripts: "Hier staan schriften door elkaar, dus het lijkt misschien alleen op wat je verwacht: {letters}",
  nothing: "niets",
  was: "was",
  now: "nu",
  sameLines: "{count, plural, one {# regel is} other {# regels zijn}} gelijk",
  endUser: "Eindgebruiker",
  namedEndUser: "{user} (eindgebruiker)",
};
