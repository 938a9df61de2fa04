import { expect, test } from "vitest";
import { readMessages } from "@/lib/formats/messages/read-messages";
import { consentFault } from "./consent-fault";

const slot = { id: "/ledger", value: "4400" };
const others = [
  { id: "/account", value: "NL91ABNA0417164300" },
  { id: "/amount", value: 80 },
];

/** The texts alternate, and the user has the one at `message`. */
function faultIn(texts, quote, message = texts.length - 1) {
  const messages = texts.map((content, index) => ({ role: (message - index) % 2 ? "assistant" : "user", content }));
  return consentFault({ conversation: readMessages(messages), consent: { message, quote }, slot, others });
}

test.each([
  ["Book it on 4400, and remember that.", "remember that"],
  ["Pay 80 euro. Please REMEMBER this ledger for next time!", "remember this ledger for next time"],
  ["Remember that my cost centre is 4400.", "Remember that my cost centre is 4400"],
  ["Could you save that?", "save that"],
  ["Yes, save it as my default.", "Yes, save it as my default."],
  ["Always use 4400 for the bakery", "Always use 4400"],
  ["Use 4400 from now on. I don't need a receipt.", "from now on"],
  ["Boek het op 4400 en onthoud dat.", "onthoud dat"],
  ["Bewaar dit voor de volgende keer", "Bewaar dit"],
  ["Gebruik daarvoor altijd 4400.", "altijd 4400"],
  ["Dat mag je onthouden.", "mag je onthouden"],
  ["Sla dat maar op.", "Sla dat maar op"],
])("%s is consent", (said, quote) => {
  expect(faultIn([said], quote)).toBeNull();
});

test.each([
  ["Book it on 4400.", "remember that", /does not appear/],
  ["Book it on 4400 and remember that.", "?", /does not appear/],
  ["Book it on 4400.", "Book it on 4400", /does not plainly ask/],
  ["Book it on 4400 and remember that.", "4400", /does not plainly ask/],
  ["Remember to book it on 4400.", "Remember to book it", /does not plainly ask/],
  ["I remember that it was 4400.", "remember that", /does not plainly ask/],
  ["Save the invoice to my desktop.", "Save the invoice", /does not plainly ask/],
  ["That would save us money.", "save", /does not plainly ask/],
  ["The bakery is always late.", "always", /does not plainly ask/],
  ["Always ask me first.", "Always ask me", /does not plainly ask/],
  ["From now on, check with me first.", "From now on", /condition/],
  ["Remember that the bakery shuts at five.", "Remember that", /does not plainly ask/],
  ["Don’t remember this.", "remember this", /negates/],
  ["Remember this? No, never.", "Remember this", /question/],
  ["Bewaar dit niet.", "Bewaar dit", /negates/],
  ["Remember this if Anna agrees.", "Remember this", /condition/],
  ["Remember this. Actually, no.", "Remember this", /takes it back/],
  ["Use 4400, and remember the account.", "remember the account", /about \/account/],
])("%s is no consent", (said, quote, fault) => {
  expect(faultIn([said], quote)).toMatch(fault);
});

test.each([
  ["Done. Shall I remember ledger 4400 for next time?", "Yes, please.", null],
  ["Zal ik dat onthouden?", "Ja, graag", null],
  ["Shall I pay now?", "Yes.", /does not answer a question about saving/],
  ["Shall I save the invoice to your desktop?", "Yes.", /does not answer/],
  ["Shall I remember that? And shall I pay now?", "Yes.", /more than one way/],
  ["Shall I remember that, or ask each time?", "Yes.", /more than one way/],
  ["Shall I remember this amount?", "Yes.", /about \/amount/],
  ["Shall I remember that?", "Yes, but ask Anna first.", /does not plainly ask/],
])("%s %s", (asked, reply, fault) => {
  expect(faultIn([asked, reply], reply)).toEqual(fault && expect.stringMatching(fault));
});

test("only the user's own message counts, and not once it is taken back", () => {
  const conversation = readMessages([{ role: "assistant", content: "Remember that." }]);
  expect(consentFault({ conversation, consent: { message: 0, quote: "Remember that" }, slot, others })).toMatch(
    /no words of the user/,
  );
  expect(faultIn(["Remember that.", "Noted.", "Thanks."], "Remember that", 0)).toBeNull();
  expect(faultIn(["Remember that.", "Noted.", "Do not save it after all."], "Remember that", 0)).toMatch(
    /takes it back/,
  );
});
