import type { Series, SeriesNames } from "../topics/series";

export const series: Series = {
  colour: ["rot|gelb|grün|blau|lila|rosa|braun|schwarz|weiß|grau|silber|türkis|anthrazit"],
  size: ["klein|mittel|groß"],
  level: ["niedrig|mittel|hoch|dringend|kritisch"],
  status: [
    "offen|geschlossen|gelöst|erledigt|blockiert|in bearbeitung|entwurf|veröffentlicht|aktiv|inaktiv|genehmigt",
    "abgelehnt|wartend",
  ],
  access: ["besitzer|bearbeiter|redakteur|leser|betrachter|mitglied|gast"],
  visibility: ["öffentlich|privat|intern|vertraulich"],
  tier: ["basis|kostenlos"],
  frequency: ["stündlich|täglich|wöchentlich|monatlich|jährlich"],
  environment: ["produktion|produktiv|entwicklung|abnahme"],
  branch: [],
  room: [
    "küche|wohnzimmer|esszimmer|schlafzimmer|bad|badezimmer|flur|arbeitszimmer|büro|garten|dachboden|keller",
    "kinderzimmer",
  ],
  seat: ["fenster|gang|mitte"],
  department: ["vertrieb|einkauf|buchhaltung|kundendienst|logistik|personal|technik"],
  issue: ["fehler|frage|störung|verbesserung"],
  expense: ["verpflegung|bewirtung|reisekosten|unterkunft|lebensmittel"],
  mailbox: ["posteingang|archiv|papierkorb|entwürfe"],
  account: ["girokonto|sparkonto|tagesgeld|kreditkarte"],
  language: ["englisch|niederländisch|deutsch|französisch|spanisch|italienisch|portugiesisch|polnisch|türkisch"],
  material: ["granit|eiche|kiefer|holz|stahl|glas|marmor|leder|baumwolle|wolle|leinen"],
  trade: ["klempner|elektriker|tischler|schreiner|maler|dachdecker|gärtner"],
  pastime: ["schwimmen|fußball|boxen|klavier|gitarre|geige|flöte|gesang"],
  flavour: ["vanille|schokolade|erdbeere|himbeere|zitrone|karamell|haselnuss"],
  meal: ["frühstück|mittagessen|abendessen"],
  format: [],
  tone: ["freundlich|förmlich|locker|sachlich"],
  effort: ["leicht|schwer|schwierig"],
};

export const seriesNames: SeriesNames = {
  colour: ["farbe"],
  size: ["größe"],
  level: ["priorität"],
  access: ["rolle"],
  environment: ["umgebung"],
  room: ["raum|zimmer"],
  department: ["abteilung"],
  language: ["sprache"],
};
