import type { en } from "./messages.en";

export const nl: typeof en = {
  title: "Sleutels",
  description: "Agents en scripts gebruiken de API met een sleutel. Geen enkele sleutel kan antwoorden of goedkeuren.",
  create: "Sleutel aanmaken",
  name: "Naam",
  nameHint: "De naam van een agentsleutel is de naam van de agent. Sleutels met dezelfde naam zien dezelfde aanroepen.",
  role: "Rol",
  roles: {
    agent: "Dient aanroepen in, en claimt ze zodra ze zijn vrijgegeven.",
    auditor: "Leest alles, en wijzigt niets.",
    admin: "Wijzigt tools, regels en instellingen.",
  },
  key: "Sleutel",
  created: "Aangemaakt",
  none: "Nog geen sleutels",
  noneDetail: "Maak er een voor elke agent.",
  copyNow: "Kopieer de sleutel nu",
  shownOnce: "Je ziet de sleutel één keer. Paraaf bewaart alleen de hash.",
  done: "Klaar",
  revoke: "Intrekken",
  revokeOf: "{name} intrekken",
  revokeKey: "De sleutel intrekken",
  revokeDetail:
    "Alles wat de sleutel {hint}… gebruikt, wordt voortaan geweigerd. Dit kan niet ongedaan worden gemaakt.",
  revoked: "Ingetrokken",
};
