import { expect, test } from "vitest";
import { objectOf, text, toolOf } from "../testing/cases";
import { secretPlaces } from "./secret-places";

const document = { name: "Ann", login: { pin: 1 }, cards: [{ number: "1", bank: "ING" }] };
const POINTERS = ["/name", "/login/pin", "/cards/0/number", "/cards/0/bank", "/absent"];
const withFields = (fields, description?) => ({
  ...toolOf(objectOf({ name: text, login: {}, ...fields })),
  description,
});

test.each([
  ["writeOnly, for all under it", withFields({ login: { writeOnly: true } }), ["/login/pin"]],
  [
    "a branch that the value does not fit",
    withFields({ login: objectOf({ pin: { anyOf: [{ ...text, format: "password" }, { type: "null" }] } }) }),
    ["/login/pin"],
  ],
  [
    "a label in a row",
    withFields({ cards: { items: objectOf({ number: { description: "[Secret] Its digits" } }) } }),
    ["/cards/0/number"],
  ],
  ["a field with no value", withFields({ absent: { writeOnly: true } }), ["/absent"]],
  ["the tool's label that names fields", withFields({}, "Signs in. [secret] name and login"), ["/name", "/login/pin"]],
  ["the tool's label that names none", withFields({}, "Signs in. [secret]"), POINTERS],
  ["the word alone", withFields({ name: { description: "Not a secret" } }), []],
])("%s", (_, definition, expected) => {
  expect(POINTERS.filter(secretPlaces({ definitions: [definition], pointers: [] }, document))).toEqual(expected);
});

test("a rule's pointer", () => {
  const isSecret = secretPlaces({ definitions: [], pointers: ["/cards/*/number", "/login"] }, document);
  expect(POINTERS.filter(isSecret)).toEqual(["/login/pin", "/cards/0/number"]);
});
