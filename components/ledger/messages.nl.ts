import type { en } from "./messages.en";

export const nl: typeof en = {
  title: "Logboek",
  description:
    "Elke wijziging is een vermelding in één ondertekende keten. Deze pagina controleert die bij het openen.",
  checkpoint: "Controlepunt downloaden",
  bundle: "Bundel exporteren",
  again: "Opnieuw controleren",
  verification: "Controle",
  running: "De keten, de records en de tabellen worden gecontroleerd…",
  progress: "Voortgang",
  verified: "Het logboek klopt",
  verifiedDetail:
    "{entries, plural, one {# vermelding loopt} other {# vermeldingen lopen}} zonder gat door tot de ondertekende kop, en de aanroepen, goedkeuringen, berichten en instellingen komen overeen met de records.",
  erasedDetail: "{erased, plural, one {# record is} other {# records zijn}} gewist, en dat wissen is vastgelegd.",
  broken: "Het logboek klopt niet",
  brokenDetail:
    "Dit is de eerste fout; er kunnen er meer zijn. Bewaar een kopie van de database voordat er iets wordt hersteld.",
  checkedAt: "Gecontroleerd op <time></time>",
  limit:
    "Een database die naar een eerdere stand is teruggezet, klopt nog steeds. Bewaar daarom elders een controlepunt en voer later <code>paraaf audit verify --since FILE</code> uit.",
  entries: "Nieuwste vermeldingen",
  none: "Nog geen vermeldingen",
  number: "Nummer",
  time: "Tijd",
  kind: "Wijziging",
  subject: "Onderwerp",
  actor: "Door",
  hash: "Hash",
  erased: "Gewist",
  unreadable: "Klopt niet",
};
