import { describe, expect, test } from "vitest";
import { assistant, DUTCH, lookUp, round, testRows } from "../testing/look-up";

describe("corrections", () => {
  const plans = { schemas: { plan: { enum: ["basic", "plus"] } } };
  testRows([
    ["Send 300, no wait, 30", { amount: 300 }, "taken_back"],
    ["Send 300, no wait, 30", { amount: 30 }, "filled"],
    ["Send 300. I mean 30.", { amount: 300 }, "taken_back"],
    [["Send €300", assistant("Sure?"), "Actually, €30."], { amount: 300 }, "taken_back"],
    [["Send €300", "Send €30 instead"], { amount: 300 }, "taken_back"],
    [["Send €300", "Change the amount to €30"], { amount: 300 }, "taken_back"],
    [["Send €300", "Sorry. It is 30."], { amount: 300 }, "taken_back"],
    [["Send €300", "Never mind."], { amount: 300 }, "taken_back"],
    [["Send €300", "Actually, don't."], { amount: 300 }, "taken_back"],
    [["Send €300", "Make it 30", "No, 300 after all"], { amount: 300 }, "filled"],
    [["Maak 300 euro over", "Nee, doe maar 30"], { amount: 300 }, "taken_back", DUTCH],
    [["Maak 300 euro over", "Maak er toch 30 van"], { amount: 300 }, "taken_back", DUTCH],
    [["Maak 300 euro over", "Laat maar."], { amount: 300 }, "taken_back", DUTCH],
    [["Come on Friday", "Oops, Saturday"], { date: "2028-05-12" }, "taken_back"],
    [["Come at 3pm", "Make that 4pm"], { time: "15:00" }, "taken_back"],
    [["Come at 3pm", "Make that 4"], { time: "15:00" }, "taken_back"],
    [["Mail eva@example.com", "Sorry, I meant tom@example.com"], { to: "eva@example.com" }, "taken_back"],
    [["Cancel AB-1041", "Correction: AB-1042"], { order: "AB-1041" }, "taken_back"],
    [["To NL91ABNA0417164300", "No, use BE68 5390 0754 7034"], { to: "NL91ABNA0417164300" }, "taken_back"],
    [["Fly to Lisbon", "Actually, make it Porto"], { city: "Lisbon" }, "taken_back"],
    [["Take basic", "On second thought, plus"], { plan: "basic" }, "taken_back", plans],
    ["Raise it from 40 to 55", { amount: 40 }, "taken_back"],
    ["Raise it from 40 to 55", { amount: 55 }, "filled"],
    ["Verzet het van 3 juni naar 5 juni", { date: "2028-06-03" }, "taken_back", DUTCH],
    ["Verzet het van 3 juni naar 5 juni", { date: "2028-06-05" }, "filled", DUTCH],
    [["Send €300 to Noor", "Sorry, make that €30"], { to: "Noor", amount: 30 }, "filled filled"],
    [["Send €300", "Sorry, do it on 3 June"], { amount: 300 }, "filled"],
    [["Send €300", "Sorry for the delay, go ahead"], { amount: 300 }, "filled"],
    [["Send €300", "Actually, also send €20 to Tom"], { amount: 300 }, "filled"],
    [["2 rooms for 3 nights", "No, 4 nights"], { rooms: 2, nights: 4 }, "filled filled"],
    [["In 3 June, out 7 June", "Sorry, out 8 June"], { in: "2028-06-03", out: "2028-06-08" }, "filled filled"],
    [["Fly to Lisbon", "No, Book the early flight"], { city: "Lisbon" }, "filled"],
    [["Send €300", "Make it €30", round("get_bill", {}, { amount: 300 })], { amount: 300 }, "taken_back"],
  ]);

  test("the warning points at the correction", () => {
    const [found] = lookUp(["Send €300", "Oh. Make that €30, thanks."], { amount: 300 });
    expect(found!.warnings[0]!.location).toMatchObject({ message: 1, quote: "Make that €30, thanks" });
  });
});

describe("limits and ranges", () => {
  testRows([
    ...[
      "at most €90",
      "up to 90",
      "under $90",
      "90 euro or less",
      "max 90",
      "90 max.",
      "at least 90",
      "over €90",
      "don't go over 90",
      "a budget of 90",
      "< 90",
    ].map((words) => [`Spend ${words}`, { amount: 90 }, "limit"] as Parameters<typeof testRows>[0][0]),
    ["Geef hooguit 90 euro uit", { amount: 90 }, "limit", DUTCH],
    ["Show at most 20 on a page", { per_page: 20 }, "filled"],
    ["Niet meer dan 90 euro", { amount: 90 }, "limit", DUTCH],
    ["Maak over 90 euro", { amount: 90 }, "filled", DUTCH],
    ["Send over 90 euro", { amount: 90 }, "filled"],
    ["About 90 euro", { amount: 90 }, "filled"],
    ["No more than 90", { max_price: 90 }, "filled"],
    ["No more than 90", { price: 90 }, "filled", { schemas: { price: { description: "The maximum price" } } }],
    ["At least 90", { max_price: 90 }, "limit"],
    ["Not less than 90", { minPrice: 90 }, "filled"],
    ["Before Friday", { date: "2028-05-12" }, "limit"],
    ["By Friday", { due_date: "2028-05-12" }, "filled"],
    ["Uiterlijk vrijdag", { date: "2028-05-12" }, "limit", DUTCH],
    ["After 6pm", { time: "18:00" }, "limit"],
    ["Not before 6pm", { time: "18:00" }, "limit"],
    ["Ergens voor 12 uur", { time: "12:00" }, "unknown", DUTCH],
    ["Between 40 and 60 euro", { amount: 60 }, "range"],
    ["Some 40-60 euro", { amount: 40 }, "range"],
    ["From €40 to €60", { amount: 40 }, "range"],
    ["Tussen de 40 en 60 euro", { amount: 40 }, "range", DUTCH],
    ["Between one hundred and two hundred", { amount: 200 }, "range"],
    ["For 2 or 3 people", { guests: 3 }, "range"],
    ["Thursday or Friday", { date: "2028-05-11" }, "range"],
    ["Between 3 and 7 June", { date: "2028-06-07" }, "range"],
    ["Tussen 13:00 en 15:00", { time: "13:00" }, "range", DUTCH],
    ["Tomorrow between 1pm and 3pm", { at: "2028-05-10T13:00" }, "range"],
    ["Between 40 and 60 euro", { a: 40, b: 60 }, "filled filled"],
    ["Between 40 and 60 euro", { max_price: 60 }, "filled"],
    ["Between 40 and 60 euro", { max_price: 40 }, "range"],
    ["Send €40 to 60 people", { amount: 40 }, "filled"],
    ["Add 40 and 60", { a: 40 }, "filled"],
  ]);
});

describe("one mention vouches for one slot", () => {
  testRows([
    ["3 large pizzas", { small: 3, large: 3 }, "used_elsewhere filled"],
    ["3 small and 3 large", { small: 3, large: 3 }, "filled filled"],
    ["Fly from Oslo", { to: "Oslo", from: "Oslo" }, "used_elsewhere filled"],
    ["Leave on 3 June", { leave: "2028-06-03", return: "2028-06-03" }, "filled used_elsewhere"],
    ["Pay Noor €25, and Tom too", { "items/0/amount": 25, "items/1/amount": 25 }, "filled used_elsewhere"],
    ["Pay Noor and Tom €25 each", { "items/0/amount": 25, "items/1/amount": 25 }, "filled filled"],
    ["3 large pizzas", { small: 3, large: 3 }, "filled filled", { schemas: { small: { default: 3 } } }],
  ]);

  test("the warning names the slot that has it", () => {
    const [small] = lookUp("3 large pizzas", { small: 3, large: 3 });
    expect(small!.warnings).toMatchObject([{ code: "used_elsewhere", details: { slot: "/large" } }]);
  });
});
