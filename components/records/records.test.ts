import { expect, test } from "vitest";
import { compareRecords } from "./compare-records";
import { describeRecord, inFull, recordAround } from "./describe-record";
import { inFittingGroup, peersOf } from "./peers";

const lamp = (id, colour, price) => ({ id, options: { colour, size: "S" }, price });

test("an order reads as its status, its address and the names of its items", () => {
  const address = { street: "1 Dock Rd", floor: "", city: "Hull", county: "East Riding", zip: "HU1", land: "UK" };
  const order = {
    status: "sent",
    address,
    items: [
      { id: 1, name: "Lamp" },
      { id: 2, name: "Rug" },
    ],
    refunds: [],
    reason: null,
    paid: [{ by: "card_7", sum: 12 }],
  };
  expect(describeRecord(order).map(({ names, text }) => `${names}: ${text}`)).toEqual([
    "status: sent",
    "address: 1 Dock Rd, Hull, East Riding, HU1, UK",
    "items: Lamp; Rug",
    "paid: card_7 12",
  ]);
});

test("a variant is shown under the name of its product, whether the pointer is to it or into it", () => {
  const product = { name: "Lamp", variants: { v1: lamp("v1", "red", 5) } };
  for (const pointer of ["/variants/v1", "/variants/v1/id"]) {
    expect(recordAround(product, pointer)).toEqual({
      record: product.variants.v1,
      pointer: "/variants/v1",
      path: ["Lamp", "variants"],
      isOnly: true,
    });
  }
  expect(recordAround("alone", "").record).toBe("alone");
});

test("a comparison parts the fields that differ from the rest, and leaves the ids out", () => {
  const records = [lamp("a", "red", 5), lamp("b", "blue", 5)].map((record) => ({ value: record.id, record }));
  expect(compareRecords([...records, { value: "c", record: {} }])).toEqual({
    differing: [{ label: "colour", texts: ["red", "blue", ""] }],
    shared: [
      { label: "size", texts: ["S", "S", ""] },
      { label: "price", texts: ["5", "5", ""] },
    ],
  });
});

test("two fields of one name keep the names of their groups", () => {
  const fare = (value, price) => ({ value, record: { "price.economy": price, "seats.economy": price / 10 } });
  const { differing } = compareRecords([fare("a", 100), fare("b", 200)]);
  expect(differing.map(({ label }) => label)).toEqual(["price economy", "seats economy"]);
});

test("a line that was cut can be read in full", () => {
  const mail = {
    body: `${"Dear Ann, ".repeat(8)}the price is 40.`,
    files: [{ name: "Offer", pages: 2 }, { name: "Map" }],
  };
  expect(describeRecord(mail)[0].text).not.toContain("price");
  expect([inFull(mail.body), inFull(mail.files)]).toEqual([mail.body, "Offer, 2; Map"]);
});

const peers = (...given: Parameters<typeof peersOf>) =>
  peersOf(...given).map(({ value, group, isOwn }) => `${group ?? ""}${value}${isOwn ? "!" : ""}`);

test("a record's peers are those of its list, or those filed beside it", () => {
  const lamps = [lamp("a", "red", 5), lamp("b", "blue", 5)];
  expect(peers({ lamps }, "/lamps/1", "b")).toEqual(["a", "b!"]);
  expect(peers({ lamps }, "/lamps/1/id", "b")).toEqual(["a", "b!"]);
  expect(peers({ k1: { size: 1 }, k2: { size: 2 } }, "/k1", "k1")).toEqual(["k1!", "k2"]);
  expect(peers({ old: lamps[0], new: lamps[1] }, "/old", "a")).toEqual([]);
  expect(peers([lamps[0]], "/0", "a")).toEqual([]);
});

test("a leg of a journey is compared with those of all journeys, and one that two share is its own only once", () => {
  const journeys = ["AB", "AC", "D"].map((legs) => [...legs].map((train) => ({ train })));
  expect(peers(journeys, "/1/0/train", "A")).toEqual(["1A", "1B", "2A!", "2C", "3D"]);
  const fitted = inFittingGroup(peersOf(journeys, "/1/0/train", "A"), new Set(["A", "B"]));
  expect(fitted.filter(({ isOwn }) => isOwn)).toMatchObject([{ value: "A", group: 1 }]);
});
