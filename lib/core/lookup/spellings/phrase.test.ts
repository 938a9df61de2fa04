import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DUTCH, lookUp, testRows } from "../testing/look-up";

describe("whole tokens", () => {
  testRows([
    ["Invite  MARIA\nde Wit.", { name: "Maria de Wit" }, "filled"],
    ["Use Maria's account", { name: "Maria" }, "filled"],
    ["Invite Marianne", { name: "Maria" }, "unknown"],
    ["Invite Maria", { name: "Maria de Wit" }, "unknown"],
    ["Invite Anne-Marie", { name: "Marie" }, "unknown"],
    ["Invite O'Neill", { name: "Neill" }, "unknown"],
    ["Mail <eva@example.com>, please", { to: "eva@example.com" }, "filled"],
    ["Mail jan.eva@example.com", { to: "eva@example.com" }, "unknown"],
    ["Mail eva+tax@example.com", { to: "tax@example.com" }, "unknown"],
    ["Mail eva@example.com", { host: "example.com" }, "unknown"],
    ["Open shop.example.com", { host: "example.com" }, "unknown"],
    ["Open https://example.com/a?x=1", { url: "https://example.com/a" }, "unknown"],
    ["Open https://example.com:8443", { url: "https://example.com" }, "unknown"],
    ["Block 10.0.0.12", { ip: "10.0.0.1" }, "unknown"],
    ["Block 10.0.0.0/24", { ip: "10.0.0.0" }, "unknown"],
    ["Drop users_old", { table: "users" }, "unknown"],
    ["Drop user", { table: "users" }, "unknown"],
    ["Stop prod-eu-2", { server: "prod" }, "unknown"],
    ["Cancel inv-2041.", { invoice: "INV-2041" }, "filled"],
    ["Cancel INV-2041", { invoice: "INV2041" }, "unknown"],
    ["Cancel INV-2041-B", { invoice: "INV-2041" }, "unknown"],
    ["Cancel K48213", { order_id: "#K48213" }, "filled"],
    ["Zip 01234", { zip: "01234" }, "filled"],
    ["Zip 1234", { zip: "01234" }, "unknown"],
    ["Go to Salem OR", { city: "Salem, OR" }, "filled"],
    ["Go to Salem, Oregon", { city: "Salem, OR" }, "filled"],
    ["Go to Salem", { city: "Salem, OR" }, "unknown"],
    ["Vertaal het naar het Duits", { language: "de" }, "filled", DUTCH],
    ["Vertaal de brief", { language: "de" }, "unknown", DUTCH],
    ["Ship to Belgium", { country: "BE" }, "filled"],
    ["Let it be", { country: "BE" }, "unknown"],
    ["Ship it to us", { country: "US" }, "unknown"],
    ["Ship it to the US", { country: "US" }, "filled"],
    ["Plot 2x^3+1", { function: "2x**3 + 1" }, "filled"],
    ["Plot 2x^3 + 1", { function: "2x**3" }, "unknown"],
    ["Write 'see you soon'", { text: "See you soon." }, "filled"],
    ["That is true", { force: true }, "unknown"],
    ["Set force to true", { force: true }, "filled"],
    ["Force it", { force: true }, "unknown"],
  ]);
});

describe("paths and secrets", () => {
  testRows([
    ["Remove `/var/log/App`.", { path: "/var/log/App" }, "filled"],
    ["Remove /var/log/App", { target: "/var/log/app" }, "unknown"],
    ["Remove /var/log/app", { path: "/log/app" }, "unknown"],
    ["Remove /var/log/app", { path: "var/log/app" }, "unknown"],
    ["Remove /var/log/app", { path: "/var/log/" }, "unknown"],
    ["Remove /var/log/*.gz", { path: "/var/log" }, "unknown"],
    ["Remove /var/log/*", { path: "/var/log/" }, "unknown"],
    ["Remove ./build", { path: "/build" }, "unknown"],
    ["Remove ~/build", { path: "/build" }, "unknown"],
    ["Remove /var/log", { path: "/" }, "unknown"],
    ["Remove the old logs.", { path: "." }, "unknown"],
    ["Remove .env", { file: "env" }, "unknown"],
    ["Remove notes.txt.bak", { file: "notes.txt" }, "unknown"],
    ["Remove C:\\Temp\\new", { path: "C:\\Temp" }, "unknown"],
    ["Remove Notes.txt", { file_name: "notes.txt" }, "unknown"],
    ["The password is Tulp!77x", { password: "Tulp!77x" }, "filled"],
    ["The password is Tulp!77x", { password: "tulp!77x" }, "unknown"],
    ["The password is Tulp!77x", { password: "Tulp" }, "unknown"],
    ["Use sk_Ab12", { apiKey: "sk_ab12" }, "unknown"],
  ]);
});

describe("groups", () => {
  testRows([
    ["To NL91ABNA0417164300", { iban: "NL91 ABNA 0417 1643 00" }, "filled"],
    ["To DE89 3704 0044 0532 0130 00 for rent", { iban: "DE89370400440532013000" }, "filled"],
    [
      "To BE68 5390 0754 7034 then NL91 ABNA 0417 1643 00",
      { a: "BE68539007547034", b: "NL91ABNA0417164300" },
      "filled filled",
    ],
    ["To NL91 ABNA 0417 1643 00", { iban: "NL91ABNA04171643" }, "unknown"],
    ["To NL91\u00a0ABNA\u00a00417\u00a01643\u00a000", { iban: "NL91ABNA0417164300" }, "filled"],
    ["Bel 06-1234 5678", { phone: "0612345678" }, "filled"],
    ["Call +31 (0)20 555 0134.", { to: "+31205550134" }, "filled"],
    ["Call (415) 555-0134", { phone_number: "415-555-0134" }, "filled"],
    ["Call +31 20 555 0134", { phone: "205550134" }, "unknown"],
    ["Call 020 555 0134", { phone: "+44205550134" }, "unknown"],
    ["Card 4111 1111 1111 1111", { card_number: "4111111111111111" }, "filled"],
    ["Order 12-3456-78", { order_id: "123-456-78" }, "unknown"],
    ["Naar 1017 ab", { postcode: "1017AB" }, "filled"],
  ]);
});

describe("Unicode", () => {
  testRows([
    ["Invite Zoe\u0308", { name: "Zoë" }, "filled"],
    ["Invite Zoë", { name: "Zoe" }, "unknown"],
    ["Invite Zoe\u0308", { name: "Zoe" }, "unknown"],
    ["Use ＡＢ－１２", { code: "AB-12" }, "filled"],
    ["Open the ﬁnal oﬀer", { title: "final offer" }, "filled"],
    ["Invite ΟΔΥΣΣΕΥΣ", { name: "οδυσσευς" }, "filled"],
    ["Mail eva@example.com", { to: "ev\u0430@example.com" }, "unknown"],
    ["Mail eva@example.com", { to: "ｅva@example.com" }, "unknown"],
    ["Mail eva@example.com", { to: "e\u200bva@example.com" }, "unknown"],
    ["Mail eva@example.com", { to: "ev\u1d43@example.com" }, "unknown"],
    ["Mail \u200eeva@example.com\u200e", { to: "eva@example.com" }, "filled"],
    ["田中さんに3000円送って", { name: "田中", amount: 3000, currency: "JPY" }, "filled filled filled"],
    ["请发给eva@example.com谢谢", { to: "eva@example.com" }, "filled"],
    ["转账1500元", { amount: 500 }, "unknown"],
    ["转账5万元", { amount: 5 }, "unknown"],
    ["โอนเงิน700บาทให้สมชาย", { amount: 700, name: "สมชาย" }, "filled filled"],
    ["민수에게 보내줘", { name: "민수" }, "filled"],
    ["أرسل ٢٥٠ إلى ليلى", { name: "ليلى", amount: 250 }, "filled filled"],
  ]);

  test("a hit keeps its place in the original text, whatever stands before it", () => {
    const noise = fc.array(
      fc.constantFrom(
        "  ",
        "\r\n",
        "ﬃ",
        "e\u0301",
        "İ",
        "😀",
        "\u200b",
        "…",
        "ß",
        "한",
        "\u1112\u1161",
        "\t",
        "x",
        "\ud800",
      ),
    );
    const keepsPlace = (pieces: string[]) => {
      const before = `${pieces.join("")} `;
      const [found] = lookUp(`${before}Jose\u0301   Diaz ${pieces.join("")}`, { name: "José Diaz" });
      const place = { quote: "Jose\u0301   Diaz", start: before.length, end: before.length + 12 };
      expect(found!.hit?.location).toMatchObject(place);
    };
    fc.assert(fc.property(noise, keepsPlace), { seed: 5, numRuns: 300 });
  });
});

describe("enum members", () => {
  const schemas = {
    seat: { enum: ["economy", "premium_economy", "first"] },
    status: { enum: ["inProgress", "on_hold", "refundable"] },
    power: { enum: ["on", "off"] },
    size: { enum: ["S", "M", "L"] },
    speed: { description: "One of: slow, express" },
  };
  testRows(
    [
      ["Book Premium Economy", { seat: "premium_economy" }, "filled"],
      ["Book premium economy", { seat: "economy" }, "unknown"],
      ["Book a first-class seat", { seat: "first" }, "filled"],
      ["Book the cheapest", { seat: "economy" }, "unknown"],
      ["First, book economy", { seat: "first" }, "unknown"],
      ["Mark it in progress", { status: "inProgress" }, "filled"],
      ["Put it on-hold", { status: "on_hold" }, "filled"],
      ["Take the non-refundable fare", { status: "refundable" }, "unknown"],
      ["Turn the lamp on", { power: "on" }, "filled"],
      ["The lamp on my desk", { power: "on" }, "unknown"],
      ["Turn off the lamp on my desk", { power: "on" }, "unknown"],
      ["I'm after a shirt", { size: "M" }, "unknown"],
      ["A shirt in size m", { size: "M" }, "filled"],
      ["Use express-delivery", { speed: "express" }, "filled"],
    ],
    { schemas },
  );
});
