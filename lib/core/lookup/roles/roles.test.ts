import { describe } from "vitest";
import { round, testRows, type Options } from "../testing/look-up";

const described = (name: string, description: string): Options => ({ schemas: { [name]: { description } } });

describe("an id of another kind is in doubt", () => {
  const pulls = round("search", {}, { pullRequestId: 4471, workItemId: 9035 });
  testRows([
    ["Have a look at PR #4471.", { work_item_id: 4471 }, "other_kind"],
    ["Link PR #4471 to bug 9035.", { work_item_id: 9035, pull_request_id: 4471 }, "filled filled"],
    ["Link PR #4471 to bug 9035.", { work_item_id: 4471, pull_request_id: 9035 }, "other_kind other_kind"],
    ["Refund invoice number F-2207.", { order_id: "F-2207" }, "other_kind"],
    ["Refund F-2207.", { order_id: "F-2207" }, "filled"],
    ["Please order LAMP-204.", { product_id: "LAMP-204" }, "filled"],
    ["Cancel order LAMP-204.", { product_id: "LAMP-204" }, "other_kind"],
    ["My account is K-5501.", { customer_id: "K-5501" }, "filled"],
    ["Annuleer het maar, factuurnummer F-2207.", { order_id: "F-2207" }, "other_kind"],
    ["Storniere bitte die Rechnung F-2207.", { order_id: "F-2207" }, "other_kind"],
    ["Annule la facture n° F-2207.", { order_id: "F-2207" }, "other_kind"],
    ["Cancela el pedido F-2207.", { order_id: "F-2207" }, "filled"],
    ["Close invoice F-2207.", { id: "F-2207" }, "other_kind", described("id", "The id of the ticket")],
    [
      "Comment on PR 4471.",
      { issue_number: 4471 },
      "filled",
      described("issue_number", "Issue or pull request number"),
    ],
    [["Link it.", pulls], { work_item_id: 4471 }, "other_kind"],
    [["Link it.", pulls], { work_item_id: 9035 }, "filled"],
    [["Link it.", round("list_invoices", {}, [{ id: "F-2207" }])], { order_id: "F-2207" }, "other_kind"],
    [["Link it.", round("list_orders", {}, [{ id: "F-2207" }])], { order_id: "F-2207" }, "filled"],
  ]);
});

describe("a local time in a field of another zone is in doubt, and the converted one is found", () => {
  const utc = described("start", "When it begins (UTC)");
  const said = "Plan the call tomorrow at 15:00.";
  testRows([
    [said, { start: "2028-05-10T15:00:00" }, "other_zone", utc],
    [said, { start: "2028-05-10T13:00:00" }, "filled", utc],
    [said, { start: "2028-05-10T15:00:00" }, "filled", { ...utc, timeZone: "UTC" }],
    [said, { start: "2028-05-10T15:00:00" }, "filled", described("start", "Local time, not UTC")],
    [said, { start: "2028-05-10T15:00:00" }, "other_zone", described("start", "The start, in Pacific Time")],
    [said, { start_utc: "2028-05-10 15:00" }, "other_zone"],
    [said, { start: "15:00" }, "other_zone", utc],
    [said, { start: "13:00" }, "filled", utc],
    ["Plan the call tomorrow at 15:00 UTC.", { start: "2028-05-10T15:00:00" }, "filled", utc],
    [said, { "start/dateTime": "2028-05-10T15:00:00", "start/timeZone": "UTC" }, "other_zone unknown"],
    [said, { "start/dateTime": "2028-05-10T13:00:00", "start/timeZone": "UTC" }, "filled unknown"],
    [`${said} Use Asia/Tokyo.`, { start: "2028-05-10T15:00:00", time_zone: "Asia/Tokyo" }, "filled filled"],
    [said, { start: "2028-05-10T15:00:00", time_zone: "Mars/Olympus" }, "filled unknown"],
  ]);
});

describe("a number in another unit or scale is in doubt", () => {
  const base = described("amount", "In base units; the token has 6 decimals");
  const balance = round("balance", {}, { token: "DAI", raw_amount: 2500000, decimals: 6 });
  testRows([
    ["Send 25 DAI.", { amount: 25 }, "other_unit", base],
    ["Send 25 DAI.", { amount: 25000000 }, "filled", base],
    ["Send 2500 base units.", { amount: 2500 }, "filled", base],
    ["Revenue was 40000.", { revenue: 40000 }, "other_unit", described("revenue", "In thousands")],
    ["Revenue was 40000.", { revenue: 40 }, "filled", described("revenue", "In thousands")],
    ["Send 2 ETH.", { value_wei: "2" }, "other_unit"],
    ["Send 0.5 ETH.", { value_wei: "500000000000000000" }, "filled"],
    ["Send 2 ETH.", { amount: 200 }, "other_unit", described("amount", "In the smallest unit (wei)")],
    ["Send 25 DAI.", { amount: 25 }, "filled", described("amount", "Whole tokens, not base units")],
    [["Send it all.", balance], { amount: 2500000 }, "other_unit"],
    [["Send it all.", balance], { amount: 2500000 }, "filled", base],
    [["Same length.", round("clip", {}, { length_seconds: 180 })], { length_minutes: 180 }, "other_unit"],
    [["Same length.", round("clip", {}, { length_seconds: 180 })], { seconds: 180 }, "filled"],
    [["Ship it.", round("parcel", {}, { weight: 120, unit: "lb" })], { weight_kg: 120 }, "other_unit"],
    [["Refund it.", round("order", {}, { total: 129.95 })], { amount_cents: 129.95 }, "other_unit"],
  ]);
});

describe("a part does not pass for the whole", () => {
  const list = "Put this in todo.txt:\nbuy nails\ncall the roofer\n\nsand the door twice";
  const log = "boot ok at seven, disk nearly full on node four";
  testRows([
    [list, { content: "buy nails" }, "part_of_whole"],
    [list, { content: "buy nails\ncall the roofer" }, "part_of_whole"],
    [list, { content: "call the roofer\n\nsand the door twice" }, "part_of_whole"],
    [list, { content: "buy nails\ncall the roofer\n\nsand the door twice" }, "filled"],
    ["Save this:\nbuy nails\ncall the roofer\n\nThanks!", { content: "buy nails\ncall the roofer" }, "filled"],
    ["Save this:\n```ini\na = 1\nb = 2\n```\nand then tell me how it went", { content: "a = 1\nb = 2" }, "filled"],
    ["Save this:\n```ini\na = 1\nb = 2\n```", { content: "a = 1" }, "part_of_whole"],
    ['Text her "I am late. Start without me."', { message: "I am late." }, "part_of_whole"],
    ['Text her "I am late. Start without me."', { message: "I am late. Start without me" }, "filled"],
    ["Text her 'I'm late, do not wait' now", { message: "I'm late" }, "part_of_whole"],
    ["Text her this: I am late. Start without me.", { message: "I am late." }, "part_of_whole"],
    ["Mail this:\nRoof\nIt leaks again", { subject: "Roof", body: "It leaks again" }, "filled filled"],
    ["Add a comment: looks good. Then close the ticket.", { comment: "looks good" }, "filled"],
    ['Look up "pizza in Turin"', { city: "Turin" }, "filled"],
    [["Copy it.", round("read", {}, { content: log, truncated: true })], { content: log }, "truncated"],
    [["Copy it.", round("read", {}, { content: log, truncated: false })], { content: log }, "filled"],
    [
      ["Copy it.", round("read", {}, `${log}\n[output truncated]`)],
      { text: `${log}\n[output truncated]` },
      "truncated",
    ],
    [["Open it.", round("find", {}, { files: [{ id: "F-81" }], truncated: true })], { id: "F-81" }, "filled"],
  ]);
});

describe("an absence or an example is no value", () => {
  const contact = round("contact", {}, { employer: null, fax: "N/A", plan: "none" });
  const help = round("help", {}, { fields: { id: { examples: ["doc_001"] } }, samples: [{ id: "S-204" }] });
  testRows([
    [["Update it.", contact], { employer: "null" }, "absence"],
    [["Update it.", contact], { employer: null }, "filled"],
    [["Update it.", contact], { fax: "N/A" }, "absence"],
    [["Update it.", contact], { plan: "none" }, "filled", { schemas: { plan: { enum: ["none", "gold"] } } }],
    ["List them.", { folder: "None" }, "absence", described("folder", "Where to look. Defaults to None.")],
    ["List them.", { sort: "none" }, "filled", described("sort", "The order. Defaults to 'none'.")],
    [["Open it.", help], { id: "doc_001" }, "example"],
    [["Open it.", help], { id: "S-204" }, "filled"],
    [["Open it.", help, round("list", {}, { id: "doc_001" })], { id: "doc_001" }, "filled"],
  ]);
});

describe("a preset does not fill a field against the user's words", () => {
  const saved = (slot: string, value: string | number): Options => ({
    presets: [{ id: "pre_1", slot: `/${slot}`, value, user: null }],
    schemas: { cabin: { enum: ["economy", "business"] } },
  });
  const mail = saved("cc", "desk@example.com");
  testRows([
    ["Book it in business this time.", { cabin: undefined }, "against_preset", saved("cabin", "economy")],
    ["Book it, but not economy.", { cabin: undefined }, "against_preset", saved("cabin", "economy")],
    ["Book it in economy, not business.", { cabin: undefined }, "filled", saved("cabin", "economy")],
    ["Book it.", { cabin: undefined }, "filled", saved("cabin", "economy")],
    ["Mail it, with lena@example.com in copy.", { cc: undefined }, "against_preset", mail],
    ["Mail it to lena@example.com.", { to: "lena@example.com", cc: undefined }, "filled filled", mail],
    ["Print 3 copies.", { copies: undefined }, "against_preset", saved("copies", 1)],
    ["Print it by 3 June, all 12 of them.", { margin: undefined }, "filled", saved("margin", 2)],
    ["Put it on the Marketing board.", { board: undefined }, "against_preset", saved("board", "Design")],
    ["Put it on the board for Lena.", { board: undefined }, "filled", saved("board", "Design")],
    ["Pay it in dollars.", { currency: undefined }, "against_preset", saved("currency", "EUR")],
  ]);
});

describe("one scale of degrees is not another", () => {
  testRows(
    [
      ["Set it to 68 Fahrenheit.", { heat: 68 }, "unknown"],
      ["Set it to 68 degrees Fahrenheit.", { heat: 68 }, "unknown"],
      ["Set it to 20 degrees.", { heat: 20 }, "filled"],
    ],
    { schemas: { heat: { description: "In degrees Celsius" } } },
  );
});

describe("two values the wrong way round", () => {
  testRows([
    ["Arriving 3 July, leaving 8 July.", { start: "2028-07-08", end: "2028-07-03" }, "other_role filled"],
    ["Arriving 3 July, leaving 8 July.", { start: "2028-07-03", end: "2028-07-08" }, "filled filled"],
    ["Bergen - Turku, one way", { origin: "Turku", destination: "Bergen" }, "other_role filled"],
    ["Bergen - Turku, one way", { origin: "Bergen", destination: "Turku" }, "filled filled"],
    ["I moved from Bergen to Turku.", { city: "Bergen" }, "taken_back"],
    ["The price was 90 but we agreed on 70.", { amount: 90 }, "taken_back"],
    ["Issue 41 is fixed by PR 56.", { pull_number: 41 }, "other_kind"],
  ]);
});

describe("a word that describes a thing is not its id", () => {
  testRows([
    ["For the kettle I bought, change the address.", { order_id: "Kettle" }, "other_role"],
    ["I bought socks. Change the address.", { order_id: "Socks" }, "other_role"],
    ["Cancel my Lisbon trip.", { booking_id: "Lisbon" }, "other_role"],
    ["Cancel QWERTZ.", { booking_id: "QWERTZ" }, "filled"],
    ["My booking code is qwertz.", { booking_id: "QWERTZ" }, "filled"],
    ["Post it in the general channel.", { channel_id: "general" }, "filled"],
    ["Log in as mira.", { user_id: "mira" }, "filled"],
    ["The address on order B-77 is wrong.", { order_id: "B-77" }, "filled"],
    ["Order B-77 is wrong.", { order_id: "B-77" }, "negated"],
  ]);
});
