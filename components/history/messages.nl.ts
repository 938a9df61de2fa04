import type { en } from "./messages.en";

export const nl: typeof en = {
  title: "Verloop",
  events: {
    submitted: "{by} diende de aanroep in",
    revised: "{by} herzag de aanroep",
    reviewed: "{by} beoordeelde de aanroep",
    rejudged: "Er is opnieuw geoordeeld",
    rejected: "{by} wees de aanroep af",
    cancelled: "{by} annuleerde de aanroep",
    expired: "De aanroep is verlopen",
    claimed: "{by} claimde de aanroep om die uit te voeren",
    succeeded: "{by} meldde dat het is geslaagd",
    failed: "{by} meldde dat het is mislukt",
  },
  approval: "Goedgekeurd: {name}",
  answer: "Beantwoord: {name}",
  adopted: "Gok van het model overgenomen: {name}",
  omission: "Weggelaten: {name}",
  removal: "Rij verwijderd: {name}",
  void: "Vervallen sinds {at}",
  judgement: "Oordeel {number}: {verdict}{open, plural, =0 {} other {, # open}}",
  rules: "Toegepaste regels: {rules}",
};
