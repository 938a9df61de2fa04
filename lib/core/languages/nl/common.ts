import type { Common } from "../topics/common";

export const common: Common = {
  letters: "áéèëíïóöúü",
  words: [
    "aan acht af akkoord al alle alleen alles als alsjeblieft alstublieft altijd annuleer annuleren bedankt bedoel",
    "bedoelde behalve ben bestel bestelling betaal betalen bij boek daar dag dagen dan dank dat de den der deze die",
    "dinsdag dit doe doen donderdag door drie duizend dus echt een eerst eigenlijk en er euro even factuur gebruik",
    "geef geen gisteren goed graag haar had half hallo heb hebben heeft hem het hier hij hoe hoi honderd hoor ik in",
    "is ja je jij jullie kan klopt kun kunnen kunt laat later liever maak maandag maar mag mail me meer men met mij",
    "mijn min minuten misschien moet morgen na naar nee negen niet niets niks nog nooit nu oeps of oh ok oké om ons",
    "onze ook op over pardon pas per personen plan plus prima rekening reserveer sinds sorry stop stuur te ten tien",
    "toch toon tot tussen twee twintig dertig veertig vijftig zestig zeventig tachtig negentig u uit uur uw van",
    "vanaf vandaag vanavond veel verwijder via vier vijf volgende voor vrijdag waar wacht want was wat we week wel",
    "wij wil wilt woensdag wordt zaterdag ze zes zet zeven zijn zo zoek zondag zonder zou één",
  ],
  falseFriends: ["of", "over"],
};
