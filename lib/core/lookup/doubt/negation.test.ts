import { describe } from "vitest";
import { DUTCH, testRows, type Row } from "../testing/look-up";

const eva = { to: "eva@example.com" };
const rows = (outcome: string, sentences: string[]): Row[] =>
  sentences.map((words) => [words.replace("EVA", eva.to), eva, outcome]);

describe("words that rule a value out", () => {
  testRows(
    rows("negated", [
      "Don't send it to EVA",
      "Please do not, under any circumstances, mail EVA",
      "Never mail the quarterly figures to EVA.",
      "I don’t want it to go to EVA",
      "Mail everyone except EVA",
      "Mail anyone but EVA",
      "Mail the team, without EVA",
      "Mail tom@example.com instead of EVA",
      "Mail tom@example.com rather than EVA",
      "Mail tom@example.com and not EVA",
      "Mail neither tom@example.com nor EVA",
      "Not to tom@example.com or EVA",
      "Don't mail tom@example.com, EVA or kim@example.com",
      "Do not mail: EVA",
      "EVA is wrong",
      "EVA is not the right address",
      "EVA should not get it",
      "Leave EVA out",
      "I no longer use EVA",
      "Stuur het niet naar EVA",
      "Stuur iedereen een mail behalve EVA",
      "Stuur geen kopie van het verslag naar EVA",
      "Gebruik EVA niet.",
      "EVA mag het niet krijgen",
      "Naar tom@example.com in plaats van EVA",
    ]),
  );
  testRows([
    ["Not on Friday", { date: "2028-05-12" }, "negated"],
    ["I can't make Friday", { date: "2028-05-12" }, "negated"],
    ["Friday doesn't work", { date: "2028-05-12" }, "negated"],
    ["Vrijdag kan ik niet", { date: "2028-05-12" }, "negated", DUTCH],
    ["Send 60, not €80", { amount: 80 }, "negated"],
    ["Send 60, not €80", { amount: 60 }, "filled"],
    ["Not 80 but 60", { amount: 60 }, "filled"],
    ["Niet 80 maar 60 euro", { amount: 80 }, "negated", DUTCH],
    ["Niet 80 maar 60 euro", { amount: 60 }, "filled", DUTCH],
    ["Maak die 80 euro niet over", { amount: 80 }, "negated", DUTCH],
    ["No onions", { topping: "onions" }, "negated"],
    ["No onions", { exclude: "onions" }, "filled"],
    [["Invite Noor", "Don't invite Noor after all"], { name: "Noor" }, "negated"],
    [["Don't invite Noor", "Fine, invite Noor"], { name: "Noor" }, "filled"],
  ]);
});

describe("a negation that is about something else", () => {
  testRows(
    rows("filled", [
      "Don't forget to mail EVA",
      "Don't call. Mail EVA",
      "Don't mail tom@example.com, mail EVA",
      "Don't wait and send it to EVA",
      "Not tom@example.com but EVA",
      "Mail EVA, not tom@example.com",
      "Mail EVA and don't copy me",
      "No, mail EVA",
      "No problem just mail EVA",
      "Why not mail EVA?",
      "Could you mail EVA? No rush.",
      "I haven't had a reply from EVA",
      "I can't log in as EVA",
      "EVA did not get my last mail",
      "Send it without delay to EVA",
      "Instead of calling mail EVA",
      "Vergeet niet EVA te mailen",
      "Mail EVA en niet tom@example.com",
      "Ik heb niets gehoord van EVA",
      "Ik heb geen antwoord van EVA",
      "EVA heeft de mail niet ontvangen",
      "Geen haast, mail EVA",
    ]),
  );
});
