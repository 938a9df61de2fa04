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
  signInWith: "Inloggen met {name}",
  newTab: "Dit opent een nieuw tabblad. Kom hier terug voor wat je hebt getypt.",
  refused: {
    no_role: "Je account bij {name} heeft geen rol in Paraaf. Vraag een beheerder om toegang.",
    disabled: "Je account in Paraaf is uitgeschakeld. Vraag het een beheerder.",
    last_admin:
      "Je bent de laatste beheerder van Paraaf, maar volgens {name} ben je dat niet meer. Eerst moet iemand anders beheerder worden.",
    no_email: "{name} gaf geen e-mailadres van je door. Vraag het een beheerder.",
    unverified_email:
      "{name} heeft niet bevestigd dat dit e-mailadres van jou is. Bevestig het daar, of vraag het een beheerder.",
    email_taken: "Je e-mailadres hoort in Paraaf bij een ander account van {name}. Vraag het een beheerder.",
    declined: "Het inloggen is bij {name} afgebroken of geweigerd.",
    expired: "Het inloggen duurde te lang, of begon in een andere browser of een ander tabblad. Probeer het opnieuw.",
    too_many: "Te veel pogingen. Wacht even en probeer het dan opnieuw.",
    failed:
      "Inloggen met {name} is niet gelukt. Probeer het opnieuw; blijft het misgaan, dan ziet een beheerder in het serverlog waarom.",
  },
  noAdmin: "Paraaf heeft nog geen beheerder",
  useLink: "Open de eenmalige link die de server bij het starten toonde. Daarmee maak je de eerste beheerder aan.",
  setup: "Maak de eerste beheerder aan",
  setupDetail: "Deze link werkt één keer. Alle anderen voeg je toe bij de instellingen.",
  createAdmin: "Beheerder aanmaken en inloggen",
  setupDone: "Paraaf is al ingericht",
  setupDoneDetail: "Deze link is al gebruikt. Log in, of vraag een beheerder om een account.",
};
