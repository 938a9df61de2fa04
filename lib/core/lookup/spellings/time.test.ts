import { describe, expect, test } from "vitest";
import { AMERICAN, assistant, DUTCH, lookUp, testRows, type Options, type Row } from "../testing/look-up";

/** The words give the first time and not the second. */
function reads(words: Row[0], right: string, wrong: string, options?: Options): Row[] {
  return [
    [words, { at: right }, "filled", options],
    [words, { at: wrong }, "unknown", options],
  ];
}

describe("times of day", () => {
  testRows([
    ...reads("At five pm", "17:00", "05:00"),
    ...reads("At 2:30 p.m.", "14:30", "02:30"),
    ...reads("At 2.30pm", "14:30:00", "2:30"),
    ...reads("At 14:05", "2:05 PM", "2:05 AM"),
    ...reads("At 12am", "00:00", "12:00"),
    ...reads("At 12:15 pm", "12:15", "00:15"),
    ...reads("At noon", "12:00", "00:00"),
    ...reads("At quarter to six in the evening", "17:45", "18:15"),
    ...reads("At quarter to 12 in the morning", "11:45", "23:45"),
    ...reads("At half past 7 in the morning", "07:30", "07:00"),
    ...reads("At ten past nine", "09:10", "10:09"),
    ...reads("At seven thirty pm", "19:30", "19:00"),
    ...reads("Tonight at 8", "20:00", "08:00"),
    ...reads("At 8 tomorrow morning", "08:00", "20:00"),
    ...reads("At half ten", "10:30", "09:30"),
    ...reads("Om half tien", "09:30", "10:30", DUTCH),
    ...reads("Vanavond om half 8", "19:30", "20:30", DUTCH),
    ...reads("Om half één 's middags", "12:30", "00:30", DUTCH),
    ...reads("Om kwart voor acht 's ochtends", "07:45", "08:15", DUTCH),
    ...reads("Om kwart over negen", "09:15", "08:45", DUTCH),
    ...reads("Om tien voor half vijf ’s middags", "16:20", "16:40", DUTCH),
    ...reads("Om vijf over half negen 's avonds", "20:35", "21:35", DUTCH),
    ...reads("Om twee uur 's nachts", "02:00", "14:00", DUTCH),
    ...reads("'s Middags om drie uur", "15:00", "03:00", DUTCH),
    ...reads("Om 14.45 uur", "14:45", "14:00", DUTCH),
    ...reads("Om 16u15", "16:15", "16:00", DUTCH),
    ...reads("Morgen om 9 uur", "09:00", "10:00", DUTCH),
    ["At 7", { at: "19:00" }, "reads_two_ways"],
    ["At 4 o'clock", { at: "04:00" }, "reads_two_ways"],
    ["At 9:30", { at: "21:30" }, "reads_two_ways"],
    ["Om half drie", { at: "14:30" }, "reads_two_ways", DUTCH],
    ["Buy at 14.30 euro", { at: "14:30" }, "unknown"],
    ["For 7 people", { at: "07:00" }, "unknown"],
    ["From 2 to 4 pm", { start: "14:00", end: "16:00" }, "filled filled"],
    ["11-1pm", { start: "11:00", end: "13:00" }, "filled filled"],
    ["Van 9 tot 17 uur", { start: "09:00", end: "17:00" }, "filled filled", DUTCH],
    ["10:00-11:30", { start: "10:00", end: "11:30" }, "filled filled"],
  ]);

  test("a hit says where it stands and how it was read", () => {
    const [found] = lookUp("Graag  om half vier 's middags.", { at: "15:30" }, DUTCH);
    const location = { message: 0, block: 0, quote: "half vier 's middags", start: 10, end: 30 };
    expect(found!.hit).toMatchObject({ location, readAs: "15:30" });
  });
});

describe("instants", () => {
  testRows([
    ...reads("Friday at 3pm", "2028-05-12T13:00:00Z", "2028-05-12T15:00:00Z"),
    ...reads("Friday at 3pm", "2028-05-12T15:00:00+02:00", "2028-05-12T15:00:00+01:00"),
    ...reads("3pm on Friday", "2028-05-12T15:00", "2028-05-13T15:00"),
    ...reads("Friday at 3pm", "2028-05-12T19:00:00.000Z", "2028-05-12T13:00:00Z", AMERICAN),
    ...reads("Friday at 3pm UTC", "2028-05-12T15:00:00Z", "2028-05-12T13:00:00Z"),
    ...reads("Friday at 3pm PT", "2028-05-12T22:00:00Z", "2028-05-12T13:00:00Z"),
    ...reads("Friday at 3pm London time", "2028-05-12T14:00:00Z", "2028-05-12T13:00:00Z"),
    ...reads("1 December at 3pm", "2028-12-01T14:00:00Z", "2028-12-01T13:00:00Z"),
    ...reads("At 2028-06-01T10:00:00+02:00", "2028-06-01T08:00:00Z", "2028-06-01T10:00:00Z"),
    ...reads("Overmorgen om half tien", "2028-05-11T07:30:00Z", "2028-05-11T08:30:00Z", DUTCH),
    ...reads("In 90 minutes", "2028-05-09T10:30:00Z", "2028-05-09T11:30:00Z"),
    ...reads("At 5pm", "2028-05-09T15:00:00Z", "2028-05-10T15:00:00Z"),
    ...reads(["On 2 June", assistant("When?"), "At 5pm"], "2028-06-02T15:00:00Z", "2028-05-09T15:00:00Z"),
    ...reads("Out on 2 June at 9am and back on 5 June at 6pm", "2028-06-05T18:00", "2028-06-05T09:00"),
    ...reads("On 2 June", "2028-06-02T00:00:00", "2028-06-02T09:00:00"),
    ["Tomorrow from 2pm to 3pm", { start: "2028-05-10T12:00:00Z", end: "2028-05-10T13:00:00Z" }, "filled filled"],
    ["26 March 2028 at 02:30", { at: "2028-03-26T01:30:00Z" }, "unknown"],
    ["29 October at 02:30", { at: "2028-10-29T00:30:00Z" }, "reads_two_ways"],
    ["Tomorrow at 9am", { at: "2028-10-29T08:00:00Z" }, "filled", { now: "2028-10-28T09:00:00Z" }],
  ]);
});
