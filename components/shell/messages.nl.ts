import type { en } from "./messages.en";

export const nl: typeof en = {
  skip: "Naar de inhoud",
  navigation: "Hoofdmenu",
  queue: "Wachtrij",
  settings: "Instellingen",
  people: "Personen",
  groups: "Groepen",
  keys: "Sleutels",
  account: "Account van {email}",
  theme: "Thema",
  themes: { system: "Zoals het systeem", light: "Licht", dark: "Donker" },
  language: "Taal",
  offline: "De verbinding is weg, dus deze pagina kan verouderd zijn. Opnieuw verbinden…",
  notFound: "Deze pagina bestaat niet",
  notFoundDetail: "Controleer het adres, of ga terug naar de wachtrij.",
  toQueue: "Naar de wachtrij",
};
