import { describe } from "vitest";
import { AMERICAN, DUTCH, NO_CLOCK, NO_LOCALE, round, testRows, type Options, type Row } from "../testing/look-up";

/** The words give the first date and not the second. */
function reads(words: string, right: string, wrong: string, options?: Options): Row[] {
  return [
    [words, { date: right }, "filled", options],
    [words, { date: wrong }, "unknown", options],
  ];
}

describe("written dates", () => {
  testRows([
    ...reads("Come on June 21st", "2028-06-21", "2029-06-21"),
    ...reads("Come on the twenty-first of June", "2028-06-21", "2028-06-01"),
    ...reads("Come on 2 Feb", "2029-02-02", "2028-02-02"),
    ...reads("Come on 9 May", "2028-05-09", "2029-05-09"),
    ...reads("Come on 29 February", "2032-02-29", "2029-03-01"),
    ...reads("Come on Sept. 4, 2031", "2031-09-04", "2028-09-04"),
    ...reads("Come on 4 July next year", "2029-07-04", "2028-07-04"),
    ...reads("Come on Friday 2 June", "2028-06-02", "2028-05-12"),
    ...reads("Come on 04-Jul-2029", "2029-07-04", "2028-07-04"),
    ...reads("Kom op zeventien oktober", "2028-10-17", "2028-10-07", DUTCH),
    ...reads("Kom op 1 mrt 2030", "2030-03-01", "2029-03-01", DUTCH),
    ...reads("Kom op 6-7-28", "2028-07-06", "2028-06-07", DUTCH),
    ...reads("Kom op 6-7", "2028-07-06", "2028-06-07", DUTCH),
    ...reads("Come on 6/7/2028", "2028-06-07", "2028-07-06", AMERICAN),
    ...reads("Come on 25/7/2028", "2028-07-25", "2028-07-02", NO_LOCALE),
    ...reads("请在2028年7月6日送达", "2028-07-06", "2028-06-07"),
    ["Come on 6.7.2028", { date: "2028-07-06" }, "reads_two_ways", NO_LOCALE],
    ["Come on 6/7/2028", { date: "2028-07-06" }, "reads_two_ways", { locale: "en" }],
    ["Come on 7/7/2028", { date: "2028-07-07" }, "filled", NO_LOCALE],
    ["Come on 31 June", { date: "2028-07-01" }, "unknown"],
    ["Open report-2028-06-21.pdf", { date: "2028-06-21" }, "unknown"],
    ["Come on 21 June", { date: "June 21, 2028" }, "filled"],
    ["Come on 6 July", { date: "07/06/2028" }, "filled", { schemas: { date: { description: "MM/DD/YYYY" } } }],
    ["Come on 07/06/2028", { date: "07/06/2028" }, "unknown", { schemas: { date: { description: "MM/DD/YYYY" } } }],
    ["Stay 3-7 June", { check_in: "2028-06-03", check_out: "2028-06-07" }, "filled filled"],
    ["Stay June 3 to 7, 2029", { from: "2029-06-03", to: "2029-06-07" }, "filled filled"],
    ["Stay from 28 December to 2 January 2031", { from: "2030-12-28", to: "2031-01-02" }, "filled filled"],
    ["Blijf van 3 t/m 7 juni", { from: "2028-06-03", to: "2028-06-07" }, "filled filled", DUTCH],
    ["Arrive 10 August and leave on the 14th", { out: "2028-08-14" }, "filled"],
  ]);
});

describe("dates by the clock", () => {
  testRows([
    ...reads("Come tomorrow", "2028-05-10", "2028-05-09"),
    ...reads("Come the day after tomorrow", "2028-05-11", "2028-05-10"),
    ...reads("It came yesterday", "2028-05-08", "2028-05-10"),
    ...reads("Come tomorrow", "2028-05-11", "2028-05-10", { now: "2028-05-09T22:30:00Z" }),
    ...reads("Come today", "2028-05-08", "2028-05-09", { ...AMERICAN, now: "2028-05-09T02:00:00Z" }),
    ...reads("Come on the 13th", "2028-05-13", "2028-06-13"),
    ...reads("Come on the 3rd", "2028-06-03", "2028-05-03"),
    ...reads("Come on the 3rd of next month", "2028-06-03", "2028-05-03"),
    ...reads("Come on Friday", "2028-05-12", "2028-05-19"),
    ...reads("Come next Monday", "2028-05-15", "2028-05-22"),
    ...reads("Come Friday next week", "2028-05-19", "2028-05-12"),
    ...reads("It came last Friday", "2028-05-05", "2028-05-12"),
    ...reads("Come in two weeks", "2028-05-23", "2028-05-11"),
    ...reads("Come a week from tomorrow", "2028-05-17", "2028-05-10"),
    ...reads("Kom morgenmiddag", "2028-05-10", "2028-05-09", DUTCH),
    ...reads("Kom vanmorgen nog", "2028-05-09", "2028-05-10", DUTCH),
    ...reads("Kom aanstaande zaterdag", "2028-05-13", "2028-05-20", DUTCH),
    ...reads("Kom volgende week donderdag", "2028-05-18", "2028-05-11", DUTCH),
    ...reads("Kom over drie dagen", "2028-05-12", "2028-05-03", DUTCH),
    ...reads("Kom de 20e", "2028-05-20", "2028-06-20", DUTCH),
    ["Come next Friday", { date: "2028-05-12" }, "reads_two_ways"],
    ["Come on Tuesday", { date: "2028-05-16" }, "reads_two_ways"],
    ["Goede morgen, kom 's morgens", { date: "2028-05-10" }, "unknown", DUTCH],
    ["I want the 2nd option", { date: "2028-06-02" }, "unknown"],
    ["I'll take the second.", { date: "2028-06-02" }, "unknown"],
    ["Come next week", { date: "2028-05-16" }, "unknown"],
    [
      ["Come tomorrow", "Thanks"],
      { date: "2028-05-10" },
      "filled",
      {
        arrivals: [
          { from: 0, at: "2028-05-09T09:00:00Z" },
          { from: 1, at: "2028-05-11T09:00:00Z" },
        ],
      },
    ],
  ]);
});

describe("with no clock", () => {
  testRows(
    [
      ["Come tomorrow", { date: "2028-05-10" }, "unknown"],
      ["Come on 21 June", { date: "2028-06-21" }, "unknown"],
      [["This is for 2028.", "Come on 21 June"], { date: "2028-06-21" }, "filled"],
      [["Come on 21 June", round("get_booking", {}, { made: "2028-01-04" })], { date: "2028-06-21" }, "filled"],
      [
        ["Come on 21 June", round("search", { on: "2028-06-21" }, { on: "2028-06-21" })],
        { date: "2028-06-21" },
        "unknown",
      ],
      ["Today is 9 May 2028. Come tomorrow", { date: "2028-05-10" }, "filled"],
    ],
    NO_CLOCK,
  );
});
