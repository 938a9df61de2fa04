import { describe, expect, test } from "vitest";
import type { Json } from "@/lib/contract/json";
import { assistant, DUTCH, lookUp, outcomeOf, type Options, type Row } from "./testing/look-up";

type Request = [said: Row[0], draft: Record<string, Json>, options?: Options];

const oneOf = (name: string, ...members: string[]) => ({ schemas: { [name]: { enum: members } } });
const described = (name: string, description: string) => ({ schemas: { [name]: { description } } });

function allFilled(expected: boolean, requests: Request[]) {
  for (const [said, draft, options] of requests) {
    test(`${JSON.stringify(said)} with ${JSON.stringify(draft)}`, () => {
      const outcomes = lookUp(said, draft, options).map(outcomeOf);
      expect(
        outcomes.every((outcome) => outcome === "filled"),
        outcomes.join(" "),
      ).toBe(expected);
    });
  }
}

const passes = (requests: Request[]) => allFilled(true, requests);
const isHeld = (requests: Request[]) => allFilled(false, requests);

describe("what the user plainly said raises no question", () => {
  describe("amounts", () =>
    passes([
      ["Please transfer 1 200,50 € to Jan", { amount: 1200.5 }, { locale: "fr-FR" }],
      ["Überweise 1.200,50 €", { amount: 1200.5 }, { locale: "de-DE" }],
      ["Maak 75,= over", { amount: 75 }, DUTCH],
      ["Maak EUR 1.250,00 over", { amount: 1250 }, DUTCH],
      ["Pay 1 250 000 euro", { amount: 1250000 }],
    ]));

  describe("counts", () =>
    passes([
      ["Pay £5k", { amount: 5000 }],
      ["Budget 2,5k", { amount: 2500 }, DUTCH],
      ["Send 1.2M dollars", { amount: 1200000 }],
      ["Send 50p", { amount: 0.5 }],
      ["Pay USD 99.99", { amount: 99.99, currency: "USD" }],
      ["Maak duizend euro over", { amount: 1000 }, DUTCH],
      ["Maak twee duizend vijfhonderd euro over", { amount: 2500 }, DUTCH],
      ["Maak honderdeneen euro over", { amount: 101 }, DUTCH],
      ["a thousand dollars", { amount: 1000 }],
      ["Order a dozen", { quantity: 12 }],
      ["Order 3x the blue mug", { quantity: 3 }],
      ["Order 3 of those", { quantity: 3 }],
      ["Please order 3", { quantity: 3 }],
      ["I'd like to order 12 chairs", { quantity: 12 }],
      ["Bestel 12 stuks", { quantity: 12 }, DUTCH],
      ["Qty: 4", { quantity: 4 }],
      ["Buy two 5 kg bags", { quantity: 2 }],
      ["Top up my account 250", { account_id: 250 }],
    ]));

  describe("numbers among other words", () =>
    passes([
      ["Refund €12,50", { amount_cents: 1250 }, DUTCH],
      ["Refund twelve euros", { amount_cents: 1200 }],
      ["Set it to 21.5°C", { temperature: 21.5 }],
      ["Zet de thermostaat op 19,5 graden", { temperature: 19.5 }, DUTCH],
      ["Set the volume to 40%", { volume: 40 }],
      ["Set the brightness to forty percent", { brightness: 40 }],
      ["Send 250, thanks", { amount: 250 }],
      ["Send (250)", { amount: 250 }],
      ["Send **250**", { amount: 250 }],
      ["amount=250", { amount: 250 }],
      ["Send 250.", { amount: 250 }],
      ["Pay 250 to 12345678", { amount: 250, to: "12345678" }],
      ["Pay 250 on the 3rd", { amount: 250 }],
      ["Transfer 500 from savings to checking", { amount: 500, from: "savings", to: "checking" }],
      ["Maak 50 euro over aan Piet", { amount: 50, to: "Piet" }, DUTCH],
      ["Pay the remaining 40", { amount: 40 }],
      ["I owe Tom 20 for lunch, pay him", { amount: 20 }],
      ["Sell at 150", { price: 150 }],
      ["Buy 10 at 12.50", { quantity: 10, price: 12.5 }],
      ["A party of 4 at 7pm", { party_size: 4, time: "19:00" }],
      ["for 2 on March 5", { guests: 2 }],
      ["March 5 for 2", { guests: 2, date: "2029-03-05" }],
      ["Table for 4 tomorrow evening at 7", { guests: 4, time: "19:00" }],
      ["A table for 4 tonight", { guests: 4 }],
      ["Book for 2 in the evening", { guests: 2 }],
      ["We are five, at six pm", { guests: 5, time: "18:00" }],
    ]));

  describe("dates and times", () =>
    passes([
      ["Op maandag 5 juni", { date: "2028-06-05" }, DUTCH],
      ["op 5 jun. 2028", { date: "2028-06-05" }, DUTCH],
      ["op de eerste van volgende maand", { date: "2028-06-01" }, DUTCH],
      ["the first of June", { date: "2028-06-01" }],
      ["June first", { date: "2028-06-01" }],
      ["on May 20", { date: "2028-05-20" }],
      ["on 20 May", { date: "2028-05-20" }],
      ["this Friday", { date: "2028-05-12" }],
      ["a.s. vrijdag", { date: "2028-05-12" }, DUTCH],
      ["over een week", { date: "2028-05-16" }, DUTCH],
      ["in a fortnight", { date: "2028-05-23" }],
      ["2028/06/05", { date: "2028-06-05" }],
      ["born 3 March 1985", { dob: "1985-03-03" }],
      ["geboren op 03-04-1985", { dob: "1985-04-03" }, DUTCH],
      ["Friday the 19th", { date: "2028-05-19" }],
      ["the 13th works", { date: "2028-05-13" }],
      ["Move it to Friday", { date: "2028-05-12" }],
      ["Reschedule from Thursday to Friday", { date: "2028-05-12" }],
      ["Book it for the 14th of June at half past two in the afternoon", { at: "2028-06-14T14:30:00+02:00" }],
      ["morgenochtend om 9 uur", { at: "2028-05-10T07:00:00Z" }, DUTCH],
      ["morgen 14:00", { at: "2028-05-10T12:00:00Z" }, DUTCH],
      ["vrijdagavond half acht", { at: "2028-05-12T19:30:00" }, DUTCH],
      ["tomorrow at noon", { at: "2028-05-10T10:00:00Z" }],
      ["tomorrow 9am for 30 minutes", { start: "2028-05-10T07:00:00Z", duration_minutes: 30 }],
      ["for half an hour", { duration_hours: 0.5 }],
      ["at 9 a.m. sharp", { time: "09:00" }],
      ["kwart over drie 's middags", { time: "15:15" }, DUTCH],
      ["om 8 uur 's avonds", { time: "20:00" }, DUTCH],
      ["om 20 uur", { time: "20:00" }, DUTCH],
      ["20.00u", { time: "20:00" }, DUTCH],
      ["at midnight", { time: "00:00" }],
      ["at 12 noon", { time: "12:00" }],
      ["wake me at 6:45", { time: "06:45" }],
    ]));

  describe("names, addresses and ids", () =>
    passes([
      ["Mail (eva@example.com)", { to: "eva@example.com" }],
      ["Mail eva@example.com,tom@example.com", { "to/0": "eva@example.com", "to/1": "tom@example.com" }],
      ["mailto:eva@example.com", { to: "eva@example.com" }],
      ["Open https://example.com/a/B.", { url: "https://example.com/a/B" }],
      ["See [docs](https://example.com/docs)", { url: "https://example.com/docs" }],
      ["Delete ~/tmp/x.log, please", { path: "~/tmp/x.log" }],
      ["Delete **/srv/x**", { path: "/srv/x" }],
      ["Read src/index.ts", { path: "src/index.ts" }],
      ["Delete C:\\Temp\\a.txt", { path: "C:\\Temp\\a.txt" }],
      ["Post in #general", { channel: "#general" }],
      ["Post in #general", { channel: "general" }],
      ["Assign to @maria", { user: "maria" }],
      ["Merge feature/login into main", { source: "feature/login", target: "main" }],
      ["Open an issue in acme/widgets", { owner: "acme", repo: "widgets" }],
      ["Close PR #482", { pull_number: 482 }],
      ["Close issue 482", { issue_number: 482 }],
      ["Close #12", { number: 12 }],
      ["Book room 12", { room: 12 }],
      ["Book room 12", { room_number: "12" }],
      ["IBAN: NL91-ABNA-0417-1643-00", { iban: "NL91ABNA0417164300" }],
      ["Call 0031 20 555 0134", { phone: "0031205550134" }],
      ["Bel +31 6 12 34 56 78", { phone: "+31612345678" }, DUTCH],
      ["Invite Jan van der Berg-Smit", { name: "Jan van der Berg-Smit" }],
      ["Go to 's-Hertogenbosch", { city: "'s-Hertogenbosch" }, DUTCH],
      ["Invite STRAUSS", { name: "Strauss" }],
      ["Title it “Q3 plan”", { title: "Q3 plan" }],
      ["Say “I can't come”", { text: "I can't come" }],
      ["Say: don't wait for me", { text: "don't wait for me" }],
      ["Send 'No more than 5' to Tom", { to: "Tom" }],
      ["Tell Tom I can't make it on Friday", { to: "Tom" }],
      ["Zeg tegen Tom dat ik niet kom", { to: "Tom" }, DUTCH],
      ["Stuur Tom het bericht: ik kom niet", { to: "Tom" }, DUTCH],
      ["Cancel AB-12, I don't need it", { id: "AB-12" }],
      ["I don't need order AB-12 anymore, cancel it", { order_id: "AB-12" }],
      ["Order AB-12 has not arrived", { id: "AB-12" }],
      ["I did not receive AB-12", { id: "AB-12" }],
      ["If you don't mind send 40 to Tom", { amount: 40 }],
      ["Geen probleem, stuur 40 euro", { amount: 40 }, DUTCH],
      ["Ship to 12 Main St, Apt 4", { address: "12 Main St, Apt 4" }],
      ["Naar Kerkstraat 12-B", { street: "Kerkstraat", house_number: "12-B" }, DUTCH],
      ["priority high", { priority: "HIGH" }, oneOf("priority", "LOW", "HIGH")],
      ["It is no longer needed", { reason: "no_longer_needed" }, oneOf("reason", "no_longer_needed", "mistake")],
      ["Because I no longer need it", { reason: "no longer needed" }, oneOf("reason", "no longer needed", "mistake")],
      ["Pay by credit card", { m: "CREDIT_CARD" }, oneOf("m", "CREDIT_CARD", "CASH")],
    ]));

  describe("talk that corrects nothing", () =>
    passes([
      [["Send 50 euro to Tom", "No, that's all"], { amount: 50, to: "Tom" }],
      [["Mail Tom", "No, thanks. Bye"], { to: "Tom" }],
      [["Maak 50 euro over", "Dat kan toch vandaag nog?"], { amount: 50 }, DUTCH],
      [["Book 2 tickets", assistant("Want insurance for 9 euro?"), "No, I don't."], { quantity: 2 }],
      [["Book 2 tickets", assistant("Add insurance?"), "No, don't."], { quantity: 2 }],
      ["Sorry to bother you, send 50 to Tom and 30 to Eva", { amount: 50 }],
      ["Send 50 to Tom. Eva actually paid 30 already.", { amount: 50 }],
    ]));
});

describe("what the user did not ask for is held", () => {
  describe("numbers", () =>
    isHeld([
      ["Send 1,250", { amount: 250 }],
      ["Send 12.50", { amount: 50 }],
      ["Send 12.50", { amount: 12 }],
      ["Send 2500", { amount: 250 }],
      ["Send 0.5", { amount: 5 }],
      ["Send 1/2", { amount: 2 }],
      ["Send 1/2", { amount: 1 }],
      ["Send €1.250", { amount: 1250 }],
      ["Send two hundred and fifty", { amount: 200 }],
      ["Send 100 and 50", { amount: 150 }],
      ["Send 5 thousand", { amount: 5 }],
      ["Stuur 2 miljoen", { amount: 2 }, DUTCH],
      ["Stuur 2 ton", { amount: 2 }, DUTCH],
      ["I am 35 years old", { amount: 35 }],
      ["I live at 221 Baker Street", { amount: 221 }],
      ["I live at 12 Baker Street", { quantity: 12 }],
      ["Ik woon op Kerkstraat 12", { quantity: 12 }, DUTCH],
      ["Size 42 shoes", { quantity: 42 }],
      ["Maat 42", { quantity: 42 }, DUTCH],
      ["Option 2 please", { quantity: 2 }],
      ["Seat 12A", { quantity: 12 }],
      ["Gate B12", { quantity: 12 }],
      ["In 2024 I paid", { amount: 2024 }],
      ["Use the card ending in 4242", { amount: 4242 }],
      ["1. Buy milk\n2. Buy eggs", { quantity: 2 }],
      ["No one should get it", { quantity: 1 }],
      ["One moment please", { quantity: 1 }],
      ["The blue one please", { quantity: 1 }],
      ["Order 5 kg of flour", { quantity: 5 }],
      ["Send 50 dollars", { amount_eur: 50 }],
      ["Charge 30 euro", { amount: 30, currency: "USD" }, oneOf("currency", "USD", "EUR")],
      ["Set a 5 minute timer", { seconds: 5 }],
      ["Run 5 miles", { distance_km: 5 }],
      ["Set it to 70°F", { temperature: 70 }, described("temperature", "In Celsius")],
      ["My balance is -250", { amount: 250 }],
      ["Deduct – 50", { amount: -50 }],
      ["Refund (12.50)", { amount_cents: 125 }],
    ]));

  describe("dates, times and limits", () =>
    isHeld([
      ["Call 555-0134", { amount: 555 }],
      ["Ref 2028-17", { quantity: 17 }],
      ["Ref 12-345", { quantity: 12 }],
      ["v2 of the plan", { quantity: 2 }],
      ["on 3/4", { quantity: 3 }],
      ["The score was 3:2", { quantity: 3 }],
      ["May I have 2", { date: "2029-05-02" }],
      ["I may 2nd that", { date: "2028-05-02" }],
      ["in March", { date: "2029-03-01" }],
      ["last March 3", { date: "2029-03-03" }],
      ["every Friday", { date: "2028-05-12" }],
      ["Monday 12 May 2028", { date: "2028-05-15" }],
      ["the day before Friday", { date: "2028-05-12" }],
      ["a week after 3 June", { date: "2028-06-03" }],
      ["the Friday after next", { date: "2028-05-12" }],
      ["a week on Friday", { date: "2028-05-12" }],
      ["vrijdag over twee weken", { date: "2028-05-12" }, DUTCH],
      ["the first Monday of June", { date: "2028-05-15" }],
      ["Black Friday deals", { date: "2028-05-12" }],
      ["Monday's report", { date: "2028-05-15" }],
      ["at 5pm", { time: "05:00" }],
      ["half past two pm", { time: "02:30" }],
      ["kwart voor drie 's middags", { time: "15:15" }, DUTCH],
      ["at 3pm EST", { time: "15:00" }],
      ["at 3pm", { time: "15:00:30" }],
      ["It takes 1:30 hours", { time: "01:30" }],
      ["tomorrow", { at: "2028-05-10T09:00:00Z" }],
      ["an hour before 5pm", { time: "17:00" }],
      ["from 5pm onwards", { time: "17:00" }],
      ["vanaf 17:00", { time: "17:00" }, DUTCH],
      ["voor 17:00", { time: "17:00" }, DUTCH],
      ["any time until Friday", { date: "2028-05-12" }],
      ["no earlier than Friday", { date: "2028-05-12" }],
      ["less than fifty euros", { amount: 50 }],
      ["€200 maximum", { amount: 200 }],
      ["200 euro is the limit", { amount: 200 }],
      ["my limit is 200", { amount: 200 }],
      ["keep it below the 200 mark", { amount: 200 }],
      ["maximaal € 200", { amount: 200 }, DUTCH],
      ["niet boven de 200 euro", { amount: 200 }, DUTCH],
      ["50+ euro", { amount: 50 }],
      ["5 to 10 items", { quantity: 10 }],
      ["5 à 10 stuks", { quantity: 5 }, DUTCH],
    ]));

  describe("negations", () =>
    isHeld([
      ["Do NOT delete /srv/db", { path: "/srv/db" }],
      ["Delete all but /srv/db", { path: "/srv/db" }],
      ["Delete everything, except for the folder /srv/db", { path: "/srv/db" }],
      ["Verwijder alles behalve /srv/db", { path: "/srv/db" }, DUTCH],
      ["Verwijder /srv/db vooral niet", { path: "/srv/db" }, DUTCH],
      ["You must not touch prod", { env: "prod" }],
      ["Deploy to staging, definitely not prod", { env: "prod" }],
      ["It's not going to Tom", { to: "Tom" }],
      ["I didn't say 500", { amount: 500 }],
      ["I did not mean Tom", { to: "Tom" }],
      ["I never said to pay 500", { amount: 500 }],
      ["You can't send it to Tom", { to: "Tom" }],
      ["Avoid sending it to Tom", { to: "Tom" }],
      ["Make sure it doesn't go to Tom", { to: "Tom" }],
      ["There's no need to pay 500", { amount: 500 }],
      ["Tom? No.", { to: "Tom" }],
      ["Not Tom, Dick or Harry", { to: "Harry" }],
      ["I'd rather not use the Visa", { card: "Visa" }],
      ["Don't send 500 euro to Tom", { to: "Tom" }],
      ["Ik wil geen 500 euro betalen", { amount: 500 }, DUTCH],
      ["Tom hoeft geen mail", { to: "Tom" }, DUTCH],
    ]));

  describe("corrections", () =>
    isHeld([
      ["Send 500 — sorry, 50", { amount: 500 }],
      ["Send 500... actually 50", { amount: 500 }],
      ["Send 500, uh, 50", { amount: 500 }],
      [["Send 500", "Typo: 50"], { amount: 500 }],
      [["Send 500", "*50"], { amount: 500 }],
      [["Send 500", "That's wrong. It should be 50."], { amount: 500 }],
      [["Send 500", "Let's do 50"], { amount: 500 }],
      [["Send 500", "Wait, 50"], { amount: 500 }],
      [["Send 500", "Only 50"], { amount: 500 }],
      [["Send 500", "Scratch that, send 50 to Tom please"], { amount: 500 }],
      [["Send 500", "Forget the 500"], { amount: 500 }],
      [["Send 500", "Cancel that."], { amount: 500 }],
      [["Send 500", "Stop, don't send it"], { amount: 500 }],
      [["Send 500", "Lower it to 50"], { amount: 500 }],
      [["Stuur 500", "Sorry, 50 bedoel ik"], { amount: 500 }, DUTCH],
      [["Stuur 500", "Foutje, het is 50"], { amount: 500 }, DUTCH],
      [["Stuur 500", "Het moet 50 zijn"], { amount: 500 }, DUTCH],
      [["Send it to Tom", "No, to Eva"], { to: "Tom" }],
      [["Send it to Tom", "Send it to Eva instead"], { to: "Tom" }],
      [["Send it to tom", "sorry, I meant eva"], { to: "tom" }],
      [["Paint it red", "Actually, make it blue"], { colour: "red" }],
      [["Delete /a/b", "Oops, I meant /a/c"], { path: "/a/b" }],
      [["Pay in euro", "Actually in dollars"], { currency: "EUR" }],
      ["My old address was eva@example.com, now it's eva@example.org", { to: "eva@example.com" }],
    ]));

  describe("parts of a token", () =>
    isHeld([
      ["Mail bob@example.com", { to: "bob@example.co" }],
      ["Mail rob.bob@example.com", { to: "bob@example.com" }],
      ["Invite Müller", { name: "Muller" }],
      ["Delete /srv/app-old", { path: "/srv/app" }],
      ["Delete '/srv/my app'", { path: "/srv/my" }],
      ["Use token abcDEF", { token: "abcdef" }],
      ["Use branch Main", { branch: "main" }],
      ["Go to New York", { city: "York" }],
      ["Invite Anna Visser", { name: "Anna Visser-Smit" }],
      ["Order 1234 5678", { order_id: "12345678" }],
      ["id 0042", { id: "42" }],
    ]));
});
