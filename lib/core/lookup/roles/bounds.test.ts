import { describe, expect, test } from "vitest";
import { lookUp, outcomeOf, round, type Turn } from "../testing/look-up";

const outcome = (said: string | Turn[], draft) => lookUp(said, draft).map(outcomeOf).join(" ");
const times = (count: number, make: (at: number) => string) => Array.from({ length: count }, (_, at) => make(at));
const CHAT = "The weather here has been mild for the time of year. ";

describe("a doubt is found however much comes between, or the value is in doubt as unread", () => {
  test("a remark", () => {
    const said = (between: string) => `The bill was 96 euro. ${between}Refund the 8 euro tip.`;
    expect(outcome(said(CHAT.repeat(200)), { amount: 96 })).toBe("other_role");
    expect(outcome(said(CHAT.repeat(200)), { amount: 8 })).toBe("filled");
    expect(outcome(said("Keep the receipt. ".repeat(101)), { amount: 96 })).toBe("unread");
  });

  test("a bare answer", () => {
    const later = (count: number, words: string) => ["Send Mira 400 euro.", "40", ...times(count, () => words)];
    expect(outcome(later(300, "Thanks"), { amount: 400 })).toBe("taken_back");
    expect(outcome(later(50, "Lovely weather"), { amount: 400 })).toBe("taken_back");
    expect(outcome(later(101, "Lovely weather"), { amount: 400 })).toBe("unread");
  });

  const trains = round("trains", {}, [
    { train_id: "T-11", departs: "08:10" },
    { train_id: "T-12", departs: "19:40" },
  ]);

  test("words that pick a record", () => {
    expect(outcome([trains, `${CHAT.repeat(200)}Book the morning one.`], { train_id: "T-12" })).toBe("other_record");
    expect(outcome([trains, "Book the morning one.", ...times(50, () => "Thanks")], { train_id: "T-12" })).toBe(
      "other_record",
    );
    expect(outcome([trains, "Book the morning one.", ...times(64, () => "A direct one")], { train_id: "T-12" })).toBe(
      "unread",
    );
  });

  test("a record far down a list", () => {
    const lamps = Array.from({ length: 1_001 }, (_, at) => ({
      lamp_id: `L-${at}`,
      colour: at === 1_000 ? "purple" : "blue",
    }));
    expect(outcome([round("lamps", {}, lamps), "The purple one."], { lamp_id: "L-7" })).toBe("unread");
  });

  test("a day among many", () => {
    const slots = round("slots", {}, { day: "2028-05-13" });
    const others = times(25, (at) => `We met on ${at + 1} March 2019.`);
    expect(outcome(["Book Friday.", ...others, slots], { day: "2028-05-13" })).toBe("other_day");
  });

  test("a name and an amount", () => {
    const said = (words: number) => `Pay Mira 25 and Theo ${"very ".repeat(words)}kindly 60`;
    expect(outcome(said(100), { payee: "Mira", amount: 60 })).toBe("filled paired_otherwise");
    expect(outcome(said(500), { payee: "Mira", amount: 60 })).toBe("filled unread");
  });

  test("a call of many numbers, which pair with a name and not with each other", () => {
    const numbers = times(70, (at) => `${101 + at}`);
    const draft = Object.fromEntries(numbers.map((number, at) => [`${"x".repeat(at)}y`, Number(number)]));
    expect(new Set(outcome(`Use ${numbers.join("; ")}.`, draft).split(" "))).toEqual(new Set(["filled"]));
  });

  test("the last items of two long lists", () => {
    const said = times(40, (at) => `${101 + at} euro to R-${at + 500}`).join(", ");
    const orders = times(40, (at) => `R-${at + 500}`).map((id, at) => [`orders/${at}`, id]);
    const amounts = orders.map((_, at) => [`amounts/${at}`, 101 + (at < 38 ? at : 77 - at)]);
    const outcomes = lookUp(`Refund ${said}.`, Object.fromEntries([...orders, ...amounts])).map(outcomeOf);
    expect(outcomes.slice(-3)).toEqual(["filled", "paired_otherwise", "paired_otherwise"]);
  });
});
