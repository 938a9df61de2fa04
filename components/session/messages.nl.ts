import type { en } from "./messages.en";

export const nl: typeof en = {
  signIn: "Inloggen",
  signOut: "Uitloggen",
  welcome: "Zie wat je agents op het punt staan te doen.",
  expired: "Je sessie is verlopen. Log opnieuw in om verder te gaan; wat je hebt getypt, is bewaard.",
  email: "E-mailadres",
  name: "Naam (optioneel)",
  password: "Wachtwoord",
  passwordHint: "Minstens {min} tekens.",
  wrong: "Het e-mailadres of het wachtwoord klopt niet.",
  tooMany: "Te veel pogingen. Wacht even en probeer het dan opnieuw.",
  noAdmin: "Paraaf heeft nog geen beheerder",
  useLink: "Open de eenmalige link die de server bij het starten toonde. Daarmee maak je de eerste beheerder aan.",
  setup: "Maak de eerste beheerder aan",
  setupDetail: "Deze link werkt één keer. Alle anderen voeg je toe bij de instellingen.",
  createAdmin: "Beheerder aanmaken en inloggen",
  setupDone: "Paraaf is al ingericht",
  setupDoneDetail: "Deze link is al gebruikt. Log in, of vraag een beheerder om een account.",
};
