import type { en } from "./messages.en";

export const nl: typeof en = {
  title: "Personen",
  description: "Alleen een ingelogde persoon kan antwoorden of goedkeuren. Zelf aanmelden kan niet.",
  add: "Persoon toevoegen",
  person: "Persoon",
  role: "Rol",
  roles: {
    operator: "Beantwoordt aanroepen, keurt ze goed of wijst ze af.",
    auditor: "Leest alles, en wijzigt niets.",
    admin: "Beoordeelt aanroepen, leest alles en wijzigt instellingen.",
  },
  groups: "Groepen",
  groupsHint: "Namen met komma’s ertussen, zoals finance, legal.",
  disabled: "Uitgeschakeld",
  disable: "Uitgeschakeld: kan niet inloggen",
  edit: "Bewerk",
  editOf: "Bewerk {name}",
  group: {
    description: "Een regel kan de goedkeuring van een groep vragen. Een groep bestaat zolang die een lid heeft.",
    add: "Groep toevoegen",
    save: "Groep opslaan",
    name: "Naam",
    nameHint: "Zoals de regels de groep noemen, bijvoorbeeld finance.",
    members: "Leden",
    needsMember: "Kies minstens één lid.",
    none: "Nog geen groepen",
    noneDetail: "Zonder groepen kan elke beoordelaar elke aanroep goedkeuren.",
  },
};
