import type { PageWords } from "@/lib/contract/user-form";

export const page: PageWords = {
  aboutToHappen: "Dit gaat er gebeuren",
  askTitle: "We hebben uw antwoord nodig",
  askLead: "Uw assistent vraagt het liever dan te gokken.",
  approveTitle: "Klopt dit?",
  approveLead: "Uw assistent heeft dit voor u klaargezet. Het is nog niet gebeurd.",
  send: "Mijn antwoorden versturen",
  sendLead: "Als er verder niets nodig is, gaat het daarna door.",
  approve: "Ja, ga door",
  staffFollows: "Mogelijk moet een medewerker er nog naar kijken.",
  decline: "Nee, doe dit niet",
  declineSure: "Wilt u dit afblazen? Het gebeurt dan alleen als u er opnieuw om vraagt.",
  declineYes: "Ja, afblazen",
  goBack: "Terug",
  retry: "Opnieuw proberen",
  loading: "Een ogenblik…",
  yes: "Ja",
  no: "Nee",
  now: "Nu",
  later: "Later",
  dateAndTime: "Datum en tijd",
  leaveOut: "Dit weglaten",
  optional: "niet verplicht",
  addRow: "Nog een toevoegen",
  removeRow: "Verwijderen",
  ticks: {
    call: "Ik heb alles gecontroleerd en ga akkoord",
    repeat: "Hier is al eerder om gevraagd. Ik wil het nog een keer",
    value: "Dit klopt",
    intent: "Ik wil echt dat dit gebeurt",
    notice: "Ik heb dit gelezen",
  },
  faults: {
    unanswered: "Beantwoord deze vraag.",
    unticked: "Vink dit aan om door te gaan.",
    notNumber: "Typ alleen een getal, zoals 1250 of 12,50.",
    unfit: "Dit antwoord is niet bruikbaar. Kijk het nog eens na.",
    changed: "De gegevens zijn veranderd. Controleer ze opnieuw.",
    notSent: "We weten niet zeker of dit is aangekomen. Probeer het opnieuw.",
  },
  standings: {
    pending: {
      title: "U hoeft niets te doen",
      text: "Dit moet nog worden gecontroleerd voordat het gebeurt. U kunt deze pagina sluiten.",
    },
    cleared: {
      title: "Het gaat door",
      text: "Dank u. U kunt deze pagina sluiten en teruggaan naar uw gesprek.",
    },
    succeeded: {
      title: "Het is geregeld",
      text: "U kunt deze pagina sluiten en teruggaan naar uw gesprek.",
    },
    failed: {
      title: "Het is niet gelukt",
      text: "Het is geprobeerd, maar er ging iets mis. Uw assistent kan u meer vertellen.",
    },
    blocked: {
      title: "Dit gaat niet door",
      text: "Er is niets gedaan. Uw assistent kan u meer vertellen.",
    },
    cancelled: {
      title: "Het is afgeblazen",
      text: "Er is niets gedaan. U kunt deze pagina sluiten.",
    },
    expired: {
      title: "Dit is verlopen",
      text: "Er is niets gedaan. Wilt u het nog steeds, vraag het uw assistent dan opnieuw.",
    },
    invalid: {
      title: "Deze link werkt niet",
      text: "Controleer of u de hele link hebt geopend, of vraag uw assistent om een nieuwe.",
    },
    unreachable: {
      title: "Deze pagina kon niet worden geladen",
      text: "Controleer uw verbinding en probeer het zo opnieuw.",
    },
  },
};
