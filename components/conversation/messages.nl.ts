import type { en } from "./messages.en";

export const nl: typeof en = {
  title: "Gesprek",
  none: "Geen gesprek",
  noneDetail: "De agent stuurde geen berichten mee, dus geen waarde kan van de gebruiker of uit een resultaat komen.",
  earlier: "Eerdere berichten tonen",
  moreFields: "+{count} meer",
  onlyOne: "(de enige daar)",
  lastExchange: "Wat er het laatst is gezegd",
  kinds: {
    user: "Gebruiker",
    assistant: "Assistent",
    system: "Systeemtekst",
    call: "Aanroep",
    result: "Resultaat",
    error: "Fout",
    other: "Overig",
  },
};
