import type { Example } from "../topics/examples";

export const examples: Example[] = [
  ["Maak tweehonderdvijfenzeventig euro over aan Sanne.", { amount: 275, payee: "Sanne" }, "filled filled"],
  ["Maak 1.250 euro over aan Sanne.", { amount: 1250 }, "filled"],
  ["Zet een wekker van drie kwartier.", { minutes: 45 }, "filled"],
  ["Plan een overleg van anderhalf uur.", { minutes: 90 }, "filled"],
  ["Lever het op 06-07-2028.", { date: "2028-07-06" }, "filled"],
  ["Herinner me er overmorgen aan.", { date: "2028-05-11" }, "filled"],
  ["Toon de omzet sinds 20 april.", { start: "2028-04-20" }, "filled"],
  ["Wat heb ik op 3 maart betaald?", { date: "2028-03-03" }, "filled"],
  ["Wek me om half acht.", { time: "07:30" }, "filled"],
  ["Betaal geen 300 aan Sanne, maar 30.", { amount: 300, payee: "Sanne" }, "negated filled"],
  ["Gebruik rekening R-17 niet.", { account: "R-17" }, "negated"],
  ["Betaal 300. Nee, doe maar 30.", { amount: 300 }, "taken_back"],
  ["Betaal hooguit 90 euro.", { amount: 90 }, "limit"],
  ["Stuur het naar Sanne of Joost.", { to: "Joost" }, "undecided"],
];
