import { describe } from "vitest";
import { round, testPairs } from "../testing/look-up";

describe("a list lacks no item of the user's enumeration", () => {
  testPairs("missing_item", [
    [
      "add_labels",
      "Add the labels docs, mobile and blocked to T-9.",
      { labels: ["docs", "mobile", "blocked"] },
      { labels: ["docs", "mobile"] },
    ],
    [
      "add_to_list",
      "Zet thee, rijst en appels op de lijst.",
      { items: ["thee", "rijst", "appels"] },
      { items: ["rijst", "appels"] },
    ],
    [
      "invite",
      "Invite ann@x.org, bob@x.org and cy@x.org.",
      { emails: ["ann@x.org", "bob@x.org", "cy@x.org"] },
      { emails: ["ann@x.org", "bob@x.org"] },
    ],
    [
      "invite",
      "Invite Ann, Bob and Cyrus to the review.",
      { names: ["Ann", "Bob", "Cyrus"] },
      { names: ["Ann", "Bob"] },
    ],
    ["invite", "Invite Ann, Bob and Cyrus to the review.", null, { names: ["Bob", "Cyrus"] }],
    ["close_tickets", "Sluit tickets 4411, 4412 en 4419.", { ids: [4411, 4412, 4419] }, { ids: [4411, 4412] }],
    ["set_ports", "Öffne die Ports 80, 443 und 8080.", { ports: [80, 443, 8080] }, { ports: [80, 443] }],
    [
      "set_toppings",
      "The toppings are ham, olives and rocket.",
      { toppings: ["ham", "olives", "rocket"] },
      { toppings: ["ham", "olives"] },
    ],
  ]);
});

describe("what follows a list is no item of it", () => {
  testPairs("missing_item", [
    ["add_to_list", "Add milk, eggs and bread, cheers", { items: ["milk", "eggs", "bread"] }, null],
    ["invite", "Hi Sam, Ann and Bob need an invite.", { names: ["Ann", "Bob"] }, null],
    ["add_to_list", "For the picnic, grapes and crisps.", { items: ["grapes", "crisps"] }, null],
    ["invite", "Invite Ann and Bob, Cyrus is on holiday.", { names: ["Ann", "Bob"] }, null],
    ["invite", "Invite Ann and Bob, not Cyrus.", { names: ["Ann", "Bob"] }, null],
    ["invite", "Thanks Sam, invite Ann and Bob.", { names: ["Ann", "Bob"] }, null],
    ["invite", ["Invite Ann, Bob and Cyrus.", "Leave Cyrus out after all."], { names: ["Ann", "Bob"] }, null],
    ["add_labels", "Add the labels bug and backend, thanks.", { labels: ["bug", "backend"] }, null],
    ["add_labels", "Add the label bug and close it.", { labels: ["bug"] }, null],
    ["add_labels", "Label it bug, please.", { labels: ["bug"] }, null],
  ]);
});

describe("a list that a result cut short is not whole", () => {
  testPairs("truncated", [
    [
      "invite",
      [
        "Invite the whole team.",
        round("list", {}, { members: [{ mail: "a@x.org" }, { mail: "b@x.org" }], has_more: true }),
      ],
      { to: ["a@x.org"] },
      { to: ["a@x.org", "b@x.org"] },
    ],
    [
      "link",
      [
        "Link the page.",
        round("list", {}, { url: "https://x.org/sum", truncated: true }),
        round("read", {}, { url: "https://x.org/summer" }),
      ],
      { url: "https://x.org/summer" },
      { url: "https://x.org/sum" },
    ],
    [
      "set_hosts",
      ["Copy the hosts over.", round("list", {}, { hosts: ["a.test", "b.test"], truncated: true })],
      null,
      { hosts: ["a.test", "b.test"] },
    ],
  ]);
});
