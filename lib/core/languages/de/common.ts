import type { Common } from "../topics/common";

export const common: Common = {
  letters: "äöüßé",
  words: [
    "ab abend aber acht alle alles als also am an anstatt auch auf aus außer bei besser bestelle bestellung bezahle",
    "bezahlen bin bis bitte brauche buche buchen da danke dann das dass dem den denn der des dich die dienstag",
    "diese diesen dir doch donnerstag drei du eigentlich ein eine einem einen einer eins entschuldigung er erst es",
    "etwas euro falsch freitag fünf fünfzig für geht genau gerne gestern gib gut guten habe haben halb hallo halt",
    "hat heute hier hundert ich ihm ihn ihr im immer in ist ja jetzt kann kannst kein keine keinen konto können",
    "lass lieber lösche löschen mach liefere mail mal man mehr mein meine meinen meinte mich minuten mir mit",
    "mittwoch möchte montag morgen muss nach name nee nein neun nicht nichts nie niemals noch nur oder oh ohne ok",
    "okay per personen plus rechnung reserviere samstag schick schicke schon sechs sehr seit sende sie sieben sind",
    "so soll sondern sonntag sorry statt stop stopp storniere stunde stunden tausend termin uhr um und uns unter",
    "ups vergiss via viel vielleicht vier vom von vor war warte was weil wenn wie will wir wird woche zahle zahlen",
    "zehn zeige zu zum zur zwanzig dreißig vierzig zwei zwischen über überweise überweisen",
  ],
  falseFriends: ["an", "am", "um", "den", "die", "tag", "tags"],
};
