import type { en } from "./messages.en";

export const nl: typeof en = {
  title: "Voorinstellingen",
  description:
    "Waarden die met toestemming zijn bewaard. Ze vullen een veld, zodat niemand er opnieuw om wordt gevraagd.",
  none: "Nog geen voorinstellingen",
  noneDetail:
    "Een operator kan een antwoord bewaren vanuit het formulier. Een agent kan dat als de gebruiker erom vraagt.",
  search: "Zoek op gebruiker, tool, veld of waarde",
  noMatch: "Geen voorinstelling gevonden",
  field: "Veld",
  value: "Waarde",
  for: "Voor",
  consent: "Toestemming van",
  everyone: "Alle gebruikers",
  withdraw: "Intrekken",
  withdrawOf: "{slot} van {tool} voor {user} intrekken",
  withdrawTitle: "Deze voorinstelling intrekken?",
  withdrawDetail:
    "Ze vult niets meer in, en open aanroepen die erop steunen worden opnieuw beoordeeld. Ze blijft vastgelegd.",
  withdrawAction: "Voorinstelling intrekken",
  withdrawn: "De voorinstelling is ingetrokken",
};
