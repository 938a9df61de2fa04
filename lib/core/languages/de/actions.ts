import type { ActionWords } from "../topics/actions";

/** The endings of an order, and of the infinitive. */
const E = "(?:en?)?";

export const actions: ActionWords = {
  kinds: {
    look: {
      verbs: [
        `(?:an)?zeig${E}|such${E}|find${E}|(?:über)?prüf${E}|(?:nach)?schau${E}|sieh|(?:nach)?sehen|wissen|erklär${E}|lies|lesen`,
        `sag${E}(?: sie)? (?:mir|uns)|vergleich${E}|berechne[n]?|(?:gib|geben sie) mir bescheid|nenn${E}`,
        `(?:schick|send)${E}(?: sie)? mir (?:\\S+ ){0,2}\\S*(?:bestätigung|übersicht|beleg|quittung)`,
      ],
      related: ["informationen|auskunft|hilfe|frage|status"],
    },
    cancel: {
      verbs: [
        `stornier${E}|kündig${E}|absagen|sag${E} (?:\\S+ ){0,5}ab|annullier${E}|widerruf${E}|beend${E}|stopp${E}|streich${E}`,
        `abbestellen|schließ${E}|sperr${E}|cancel[en]?`,
      ],
      related: ["storniert|stornierung|storno|gekündigt|kündigung|abgesagt|abzusagen"],
    },
    remove: {
      verbs: [`lösch${E}|entfern${E}|archivier${E}|wegwerfen|leer${E}`],
      related: ["gelöscht|löschung|entfernt|weg"],
    },
    refund: {
      verbs: [
        `(?:rück|zurück)?erstatt${E}|zurück(?:zahlen|schicken|senden|geben)|retournier${E}|gutschreiben`,
        `(?:zahl|schick|send|gib|geb)${E} (?:\\S+ ){0,6}zurück`,
      ],
      related: ["erstattet|(?:rück)?erstattung|rückgabe|rücksendung|retoure|geld zurück|gutschrift"],
    },
    pay: {
      verbs: [`(?:be|ein|aus)?zahl${E}|überweis${E}|begleich${E}|spend${E}`],
      related: ["(?:be|ge)zahlt|zahlung(?:en)?|überweisung(?:en)?|überwiesen|geld"],
    },
    send: {
      verbs: [
        `(?:ver|ab)?(?:send|schick)${E}|mail${E}|weiterleiten|leit${E}|(?:be)?antwort${E}|teil${E}|einladen|lad${E}`,
        `schreib${E}|sag${E}|gib|geben|veröffentlich${E}|informier${E}|benachrichtig${E}`,
      ],
      related: ["gesendet|geschickt|verschickt|weitergeleitet|einladung"],
    },
    change: {
      verbs: [
        `änder[en]|ändre|aktualisier${E}|verschieb${E}|verleg${E}|umbenennen|benenn${E}|(?:um)?tausch${E}|ersetz${E}|anpassen`,
        `pass${E}|setz${E}|stell${E}|erhöh${E}|senk${E}|verlänger[en]|umbuchen|korrigier${E}|markier${E}|wechs(?:le|eln)`,
        "zuweisen|weise? (?:\\S+ ){0,6}zu",
      ],
      related: ["geändert|änderung(?:en)?|aktualisiert|verschoben|umtausch|umgetauscht|umbuchung"],
    },
    create: {
      verbs: [
        `erstell${E}|anlegen|leg${E}|hinzufügen|füg${E}|buch${E}|reservier${E}|plan${E}|bestell${E}|kauf${E}|miet${E}`,
        `schreib${E}|speicher[en]|notier${E}|erinner[en]|eintragen|trag${E}|exportier${E}|setz${E}|vereinbar${E}`,
      ],
      related: ["erstellt|angelegt|hinzugefügt|gebucht|buchung|reserviert|reservierung|bestellt|termin"],
    },
    run: { verbs: [`ausführen|führ${E}|installier${E}|test${E}`], related: ["befehl"] },
  },
  opposites: {
    switching: [["an$|ein$|einschalten|anmachen|aktiviere"], ["aus$|ausschalten|ausmachen|deaktiviere"]],
    locking: [["verriegele?n?|abschließen|sperre"], ["entriegele?n?|aufschließen|entsperre"]],
    opening: [["öffnen?|starten?"], ["schließen?|stoppen?|pausiere"]],
    sizing: [["erhöhen?|verlängere"], ["senken?|verringere|verkürze"]],
    trading: [["kaufen?"], ["verkaufen?"]],
    deciding: [["genehmigen?|akzeptiere"], ["ablehnen|lehne"]],
    banking: [["einzahlen"], ["abheben"]],
  },
  light: [
    `mach${E}|tu[en]?|erledig${E}|veranlass${E}|start${E}|öffne[n]?|bearbeit${E}|nimm|nehmen|(?:be)?nutz${E}|verwend${E}`,
  ],
  participles: ["ge\\w+(?:t|en)"],
  preparing: ["erinnere? (?:mich|uns)|(?:schreibe?|erstelle?) einen entwurf|entwirf|simuliere?"],
  collecting: ["frage?|fordere?"],
  picking: ["(?:nimm|nehme|wähle)(?: dann)? (?:den|die|das|option)"],
  reading: ["zeige|suche|finde|lies|berechne"],
};
