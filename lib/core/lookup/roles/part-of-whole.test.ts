import { describe } from "vitest";
import { assistant, testPairs } from "../testing/look-up";

describe("the start of a quotation or a statement is in doubt in any field", () => {
  testPairs("part_of_whole", [
    ["send_message", [assistant("What should I say?"), "Running late. Send it now."], { text: "Running late" }, null],
    ["add_task", "New task: call the dentist, takes 10 minutes", { task: "call the dentist" }, null],
    [
      "rename_team",
      'Rename it to "Platform Reliability and Tooling".',
      { name: "Platform Reliability and Tooling" },
      { name: "Platform Reliability" },
    ],
    [
      "add_supplier",
      "Ajoute le fournisseur « Ateliers Morel et Fils ».",
      { supplier: "Ateliers Morel et Fils" },
      { supplier: "Ateliers Morel" },
    ],
    ["set_city", 'Set my city to "Paris, France".', { city: "Paris" }, null],
    [
      "run_query",
      "Run this: UPDATE users SET active = 0 WHERE id = 7",
      { query: "UPDATE users SET active = 0 WHERE id = 7" },
      { query: "UPDATE users SET active = 0" },
    ],
    [
      "print_sign",
      'Print a sign with "No entry after 6, staff only".',
      { wording: "No entry after 6, staff only" },
      { wording: "No entry after 6" },
    ],
    [
      "pay",
      "Pay Ola 40 with this reference: Club fee spring 2027-114",
      { payee: "Ola", amount: 40, reference: "Club fee spring 2027-114" },
      { payee: "Ola", amount: 40, reference: "Club fee spring" },
    ],
    ["run_job", "Run `make deploy --check` tonight.", { command: "make deploy --check" }, { command: "make deploy" }],
    [
      "set_address",
      "Wijzig mijn adres in: Lange Gracht 48, 3011 AB Rotterdam",
      { address: "Lange Gracht 48, 3011 AB Rotterdam" },
      { address: "Lange Gracht 48" },
    ],
  ]);
});

describe("a name or a street is not cut short", () => {
  testPairs("part_of_whole", [
    [
      "set_address",
      "Livre-le au 7 avenue des Tilleuls.",
      { street: "7 avenue des Tilleuls" },
      { street: "avenue des Tilleuls" },
    ],
    ["set_address", "Envíalo a Paseo del Prado, 28, 28014 Madrid.", null, { street: "Paseo del Prado" }],
    [
      "set_address",
      "Meine neue Adresse ist Lindenallee 14a in Bonn.",
      { street: "Lindenallee 14a", city: "Bonn" },
      { street: "Lindenallee", city: "Bonn" },
    ],
    ["set_address", "Send it to 12 Mill Lane.", { address: "12 Mill Lane" }, { address: "Mill Lane" }],
    ["set_address", "Send it to 12 Mill Lane.", { street: "Mill Lane", house_number: "12" }, null],
    [
      "set_name",
      "The registered name is Holt Timber and Sons Ltd",
      { name: "Holt Timber and Sons Ltd" },
      { name: "Holt Timber" },
    ],
    [
      "add_guest",
      "Add Maria Elena Ruiz as a guest.",
      { name: "Maria Elena Ruiz" },
      { name: "Maria Elena" },
      { name: "Full name" },
    ],
    ["add_guest", "Add Ann Lee and Bob Ray as guests.", { name: "Ann Lee" }, null, { name: "Full name" }],
  ]);
});
