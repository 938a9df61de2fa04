import type { en } from "./messages.en";

export const nl: typeof en = {
  title: "Account",
  signedInAs: "Je bent ingelogd als {email}.",
  password: "Wachtwoord",
  passwordDetail: "Als je het wijzigt, word je overal elders uitgelogd.",
  current: "Huidig wachtwoord",
  new: "Nieuw wachtwoord",
  change: "Wachtwoord wijzigen",
  changed: "Je wachtwoord is gewijzigd en je andere sessies zijn beëindigd.",
  wrong: "Dit is niet je huidige wachtwoord.",
  noPassword: "Je logt in via je organisatie, dus je hebt geen wachtwoord in Paraaf.",
};
