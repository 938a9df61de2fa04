import { expect, test } from "vitest";
import { compareRecords } from "./compare-records";
import { describeRecord, recordAround } from "./describe-record";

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
