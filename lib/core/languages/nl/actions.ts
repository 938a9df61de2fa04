import type { ActionWords } from "../topics/actions";

export const actions: ActionWords = {
  kinds: {
    look: {
      verbs: [
        "toon|tonen|zoek(?:en)?|opzoeken|(?:be|na)?kijk(?:en)?|controleer|controleren|check(?:en)?|zien|weten|lees|lezen",
        "vertel(?:len)? (?:me|mij)|vertellen|uitleggen|leg (?:\\S+ ){0,4}uit|laat (?:\\S+ ){0,5}(?:zien|weten)|vergelijk(?:en)?",
        "bereken(?:en)?|(?:stuur|geef|mail) (?:me|mij) (?:\\S+ ){0,2}\\S*(?:bevestiging|overzicht|bewijs)",
      ],
      related: ["informatie|hulp|advies|vraag over|status"],
    },
    cancel: {
      verbs: [
        "annuleer|annuleren|cancel(?:en)?|afzeggen|opzeggen|zeg (?:\\S+ ){0,4}(?:af|op)|stop(?:pen|zetten)?|beëindig(?:en)?",
        "schrap(?:pen)?|intrekken|trek (?:\\S+ ){0,4}in|sluit(?:en)?|blokkeer|blokkeren",
      ],
      related: ["annuleert|geannuleerd|annulering|afgezegd|opgezegd|opzegging|stopgezet|af te zeggen|op te zeggen"],
    },
    remove: {
      verbs: [
        "verwijder(?:en)?|wis(?:sen)?|weggooien|weghalen|(?:gooi|haal) (?:\\S+ ){0,5}weg|archiveer|archiveren|opruimen",
      ],
      related: ["verwijder[dt]|verwijdering|gewist|weg"],
    },
    refund: {
      verbs: [
        "terug(?:betalen|storten|sturen|boeken)|(?:betaal|stort|stuur|boek|geef) (?:\\S+ ){0,6}terug|retourneer|retourneren",
        "vergoed(?:en)?|crediteer|crediteren",
      ],
      related: ["terugbeta(?:ling|ald)|teruggestort|retour|restitutie|geld terug|terug te (?:betalen|storten|sturen)"],
    },
    pay: {
      verbs: [
        "betaal|betalen|over(?:maken|boeken|schrijven)|(?:maak|boek|schrijf) (?:\\S+ ){0,8}over|stort(?:en)?|voldoe[n]?",
      ],
      related: [
        "betaa?l[dt]|betaling(?:en)?|overboeking|overschrijving|overgemaakt|over te (?:maken|boeken)|overmaak|geld",
      ],
    },
    send: {
      verbs: [
        "(?:ver|door|op)?stu(?:ur|ren)|(?:ver)?zend(?:en)?|(?:e-?)?mail(?:en)?|app(?:en)?|(?:be)?antwoord(?:en)?|deel|delen",
        "nodig (?:\\S+ ){0,4}uit|uitnodigen|publiceer|publiceren|zeg|vertel|schrijf|schrijven|geef|geven|bel(?:len)?",
      ],
      related: ["(?:ver|ge|doorge)stuurd|verzonden|gemaild|uitnodiging"],
    },
    change: {
      verbs: [
        "wijzig(?:en)?|verander(?:en)?|aanpassen|pas (?:\\S+ ){0,6}aan|verplaats(?:en)?|verzet(?:ten)?|hernoem(?:en)?",
        "(?:om)?ruil(?:en)?|vervang(?:en)?|bijwerken|werk (?:\\S+ ){0,5}bij|zet(?:ten)?|verho(?:og|gen)|verla(?:ag|gen)",
        "verleng(?:en)?|omboeken|corrigeer|corrigeren|markeer|markeren|update(?:n)?|upgrade(?:n)?|koppel(?:en)?",
        "toewijzen|wijs (?:\\S+ ){0,6}toe",
      ],
      related: ["gewijzigd|wijziging(?:en)?|veranderd|aangepast|aanpassing|verplaatst|geruild|aan te passen"],
    },
    create: {
      verbs: [
        "aanmaken|toevoegen|voeg|boek(?:en)?|reserveer|reserveren|(?:in)?plan(?:nen)?|bestel(?:len)?|koop|kopen|huur|huren",
        "zet(?:ten)?|schrijf|schrijven|bewaar|bewaren|opslaan|sla|noteer|noteren|herinner(?:en)?|registreer|exporteer",
      ],
      related: ["aangemaakt|toegevoegd|geboekt|boeking|gereserveerd|reservering|besteld|afspraak|toe te voegen"],
    },
    run: {
      verbs: ["uitvoeren|voer|draai(?:en)?|installeer|installeren|test(?:en)?|herstart(?:en)?"],
      related: ["commando"],
    },
  },
  opposites: {
    switching: [["aan$|aanzetten|inschakelen|activeer"], ["uit$|uitzetten|uitschakelen|deactiveer"]],
    locking: [["vergrendel(?:en)?|op slot"], ["ontgrendel(?:en)?|van het slot"]],
    opening: [["open(?:en)?|start(?:en)?|hervat"], ["sluit(?:en)?|dicht|stop(?:pen)?|pauzeer"]],
    sizing: [["verho(?:og|gen)|verleng(?:en)?"], ["verla(?:ag|gen)|verkort(?:en)?"]],
    trading: [["koop|kopen"], ["verkoop|verkopen"]],
    deciding: [["goedkeuren|accepteer"], ["afkeuren|afwijzen|weiger"]],
    banking: [["stort(?:en)?"], ["opnemen"]],
  },
  light: [
    "maak|maken|doe|doen|regel(?:en)?|plaats(?:en)?|start(?:en)?|open(?:en)?|verwerk(?:en)?|gebruik(?:en)?|neem|laat",
  ],
  participles: ["ge\\w+[dt]"],
  preparing: ["herinner (?:me|mij|ons)|(?:maak|schrijf) een concept|simuleer"],
  collecting: ["vraag|factureer|incasseer"],
  picking: ["(?:neem|kies|doe)(?: dan| maar)? (?:de|die|het|optie)"],
  reading: ["toon|zoek|lees|bereken"],
};
