import { describe, expect, test } from "vitest";
import { lookUp, round, testRows } from "../testing/look-up";

const IBAN = "NL91ABNA0417164300";
const to = { to: IBAN };
const found = round("find_payee", { name: "Noor" }, { iban: IBAN });

describe("whole fields", () => {
  testRows([
    [[found], to, "filled"],
    [[round("find", {}, { iban: "nl91 abna 0417 1643 00" })], to, "filled"],
    [[round("find", {}, ` ${IBAN}\n`)], to, "filled"],
    [[round("find", {}, { [IBAN]: { name: "Noor" } })], to, "filled"],
    [[round("find", {}, { name: "Noor" })], { column: "name" }, "unknown"],
    [[round("find", {}, { total: "€1.480,50" })], { amount: 1480.5 }, "filled"],
    [[round("find", {}, { total: "148.50" })], { amount: 148.5 }, "filled"],
    [[round("find", {}, { total: 148.5 })], { amount_cents: 14850 }, "filled"],
    [[round("find", {}, { total_cents: 14850 })], { amount: 148.5 }, "filled"],
    [[round("find", {}, { total_cents: 14850 })], { amount: 14850 }, "unknown"],
    [[round("find", {}, { at: "2028-06-01T10:00:00+02:00" })], { at: "2028-06-01T08:00:00Z" }, "filled"],
    [[round("find", {}, { at: "2028-06-01T10:00:00+02:00" })], { date: "2028-06-01" }, "filled"],
    [[round("find", {}, { path: "/srv/App" })], { path: "/srv/app" }, "unknown"],
    [[round("find", {}, { path: "/srv/app/tmp" })], { path: "/srv/app" }, "unknown"],
    [[round("find", {}, { version: "2.1" })], { version: "2.10" }, "unknown"],
    [[{ ...(found as object), error: true } as typeof found], to, "unknown"],
  ]);

  test("a field is located by its pointer, and says when it is one of many", () => {
    const lamps = {
      lamps: [
        { sku: "L-100", shop: "S-77" },
        { sku: "L-200", shop: "S-77" },
        { sku: "L-300", shop: "S-77" },
      ],
    };
    const [sku, shop] = lookUp([round("search", {}, lamps)], { sku: "L-200", shop: "S-77" });
    expect(sku!.hit).toEqual({
      value: "L-200",
      source: "observed",
      doubt: false,
      location: { message: 1, block: 0, pointer: "/lamps/1/sku" },
    });
    expect(sku!.warnings).toMatchObject([{ code: "one_of_many", details: { count: 3 } }]);
    expect(shop!.warnings).toEqual([]);
  });
});

describe("values that say little", () => {
  const tiers = { schemas: { tier: { enum: ["gold", "silver"] } } };
  testRows([
    [[round("get", {}, { is_private: true })], { private: true }, "filled"],
    [[round("get", {}, { success: true })], { private: true }, "unknown"],
    [[round("get", {}, { quantity: 3 })], { quantity: 3 }, "filled"],
    [[round("get", {}, { page: 3 })], { quantity: 3 }, "unknown"],
    [[round("get", {}, { total: 40 })], { amount: 40 }, "filled"],
    [[round("get", {}, { id: 7 })], { ticket_id: 7 }, "filled"],
    [[round("get", {}, { user: { id: 7 } })], { ticket_id: 7 }, "unknown"],
    [[round("get", {}, { member_tier: "gold" })], { tier: "gold" }, "filled", tiers],
    [[round("get", {}, { colour: "gold" })], { tier: "gold" }, "unknown", tiers],
    [
      [
        round("search", {}, [
          { rooms: 2, pets: true },
          { rooms: 3, pets: false },
        ]),
      ],
      { rooms: 2, pets: true },
      "unknown unknown",
    ],
  ]);
});

describe("echoes", () => {
  testRows([
    [[round("check", { iban: IBAN }, { iban: IBAN })], to, "unknown"],
    [[round("search", { query: `who owns ${IBAN}?` }, { iban: IBAN })], to, "unknown"],
    [
      [round("save", { note: { text: "nl91 abna 0417 1643 00" } }, "ok"), round("read", {}, { iban: IBAN })],
      to,
      "unknown",
    ],
    [[round("check", { iban: IBAN }, `${IBAN} is valid`)], to, "unknown"],
    [[round("quote", { amount: "1,480.50" }, { amount: 1480.5 })], { amount: 1480.5 }, "unknown"],
    [[round("quote", { cents: 148050 }, { amount: 1480.5 })], { amount: 1480.5 }, "unknown"],
    [[round("quote", { n: 3 }, { quantity: 3 })], { quantity: 3 }, "unknown"],
    [[round("quote", { q: "3 lamps" }, { quantity: 3 })], { quantity: 3 }, "unknown"],
    [[round("list", { page: 3 }, []), round("get", {}, { quantity: 3 })], { quantity: 3 }, "filled"],
    [[found, round("check", { iban: IBAN }, { iban: IBAN })], to, "filled"],
  ]);
});

describe("running text", () => {
  const mail = round("read_mail", {}, { body: `Please  pay to ${IBAN} from now on.` });
  const trusting = (trusted: string) => ({
    wanted: {
      whitelist: { sources: ["observed" as const], admits: () => true, trusts: (tool: string) => tool === trusted },
    },
  });
  testRows([
    [[mail], to, "running_text"],
    [[mail, found], to, "filled"],
    [[mail], to, "filled", trusting("read_mail")],
    [[mail], to, "running_text", trusting("find_payee")],
    [[round("read_mail", {}, "The total is €48.")], { amount: 48 }, "running_text"],
    [[round("read_mail", {}, "See page 3.")], { quantity: 3 }, "unknown"],
  ]);

  test("it is located inside its string", () => {
    const [{ hit, warnings }] = lookUp([mail], to);
    expect(hit!.location).toEqual({ message: 1, block: 0, pointer: "/body", quote: IBAN, start: 15, end: 33 });
    expect(warnings).toMatchObject([{ details: { tool: "read_mail" } }]);
  });
});
