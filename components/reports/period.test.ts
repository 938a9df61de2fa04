import { expect, test } from "vitest";
import { COURSES, type Courses } from "@/lib/contract/report";
import { barsOf, lastDays, waitAt } from "./period";

const day = (date: string, cleared: number) => ({
  day: date,
  courses: { ...Object.fromEntries(COURSES.map((course) => [course, 0])), cleared } as Courses,
});
const outline = (bars) => bars.map(({ span, courses }) => `${span} ${courses.cleared}`);

test("the last seven days end today, in the zone that is asked for", () => {
  const now = Date.parse("2030-03-02T23:30:00-05:00");
  expect(lastDays(7, now, "UTC")).toEqual({ from: "2030-02-25", to: "2030-03-03" });
  expect(lastDays(7, now, "America/New_York")).toEqual({ from: "2030-02-24", to: "2030-03-02" });
});

test("a short period has a bar for each of its days", () => {
  const bars = barsOf([day("2030-01-02", 5)], { from: "2030-01-01", to: "2030-01-03" });
  expect(outline(bars)).toEqual(["2030-01-01 0", "2030-01-02 5", "2030-01-03 0"]);
});

test("a long or open period has one for each month with calls between its ends", () => {
  const days = [day("2030-01-02", 5), day("2030-01-31", 1), day("2030-04-30", 2)];
  for (const from of ["", "0001-01-01"]) {
    expect(outline(barsOf(days, { from, to: "2040-01-01" }))).toEqual([
      "2030-01 6",
      "2030-02 0",
      "2030-03 0",
      "2030-04 2",
    ]);
  }
});

test("a quantile is the class that reaches it, and there is none without decisions", () => {
  const waits = (...counts) => counts.map((count, index) => ({ withinSeconds: index, count }));
  expect([0.5, 0.9].map((share) => waitAt(waits(0, 5, 3, 2), share)?.withinSeconds)).toEqual([1, 3]);
  expect(waitAt(waits(0, 0), 0.5)).toBeUndefined();
});
