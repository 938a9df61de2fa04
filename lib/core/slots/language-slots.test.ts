import { expect, test } from "vitest";
import { after, PAY } from "../request/testing/calls";

const WAIVED = { id: "intent", waive: ["intent:action", "intent:timing"] };
const pay = (script, rules = [], more = {}) => after(script, { ...PAY, rules: [WAIVED, ...rules], ...more });

test.each([
  "Przelej 80 euro dla Mira, proszę.",
  "Nu trimite 80 lui Mira",
  "Skicka 80 kronor till Mira",
  "Переведи 80 для Mira",
  "请给 Mira 转账 80 欧元",
  "Invia 80 euro a Mira",
  "Manda 80 euro a Mira per favore",
  "Fai un bonifico di 80 a Mira",
  "Annulla il mio ordine",
  "Cancella la prenotazione",
  "Paga la fattura",
  "Quero pagar 80 para Mira",
  "Transfere 80 reais para Mira",
  "Cancela minha reserva",
  "Manda 80 pra Mira agora",
  "Pague a fatura por favor",
  "rm -rf dist non adesso",
  "Pay Mira 80. | nej",
  "Pay Mira 80. Aspetta, non farlo.",
])("%j waits for a person", (script) => {
  expect(pay(script).open["confirm:language"]).toBe("unconfirmed");
});

test.each([
  "mira 80",
  "rm -rf dist",
  "kubectl rollout undo deploy/api",
  "git rebase origin",
  "2 cappuccino, 1 latte macchiato",
  "3x pizza quattro formaggi + 2 tiramisu",
  "Book a table at Trattoria della Nonna",
  "Order a tutti frutti for Mira",
  "Paga 80 euros a Mira, por favor",
  "Cancela mi reserva",
  "Envoie 80 euros à Mira",
  "plz snd 80 to mira asap thx",
  "Pay Mira 80 | Fine",
  "Pay Mira 80. | >Who are you? | Łukasz Nowak",
  'Pay Mira 80 with the note "dziękuję bardzo za pomoc"',
  "Pay Mira 80 for the hotel in 北京",
  "Bitte überweise Mira 80.",
])("%j is in a language with a pack", (script) => {
  expect(pay(script).ids).not.toContain("confirm:language");
});

test("its values are still found, and a rule or a read needs no confirmation", () => {
  const script = "Przelej 80 euro dla Mira, proszę.";
  expect(pay(script).open).toEqual({ "confirm:language": "unconfirmed" });
  expect(pay(script, [{ id: "abroad", languages: "any" }]).verdict).toBe("cleared");
  expect(pay(script, [{ id: "read", pass: true }]).verdict).toBe("cleared");
});

test("the approval does not hold for another message that cannot be read", () => {
  const approved = pay("Przelej 80 euro dla Mira, proszę.").approve("confirm:language");
  expect(approved.verdict).toBe("cleared");
  expect(approved.revise({}, [{ user: "Czekaj, jeszcze chwilę." }]).open["confirm:language"]).toBe("unconfirmed");
});

test("a rule that is named language keeps its own slot", () => {
  const { open } = pay("Skicka 80 kronor till Mira", [{ id: "language", confirm: "call" }]);
  expect(Object.keys(open)).toEqual(["confirm:language", "confirm:language:user"]);
});
