import { expect, test } from "vitest";
import { dayAt, endOfDay, startOfDay } from "./days";

test.each([
  ["Europe/Amsterdam", "2025-01-15", "2025-01-14T23:00", 24],
  ["Europe/Amsterdam", "2025-03-30", "2025-03-29T23:00", 23],
  ["Europe/Amsterdam", "2025-10-26", "2025-10-25T22:00", 25],
  ["Asia/Kathmandu", "2025-01-15", "2025-01-14T18:15", 24],
  // These skip midnight, and have it twice.
  ["America/Havana", "2025-03-09", "2025-03-09T05:00", 23],
  ["America/Havana", "2025-11-02", "2025-11-02T04:00", 25],
])("in %s, %s starts at %s UTC and lasts %i hours", (zone, day, start, hours) => {
  const [first, last] = [startOfDay(day, zone), endOfDay(day, zone)];
  expect([first, last + 1 - first]).toEqual([Date.parse(`${start}Z`), hours * 3_600_000]);
  expect([first - 1, first, last, last + 1].map((at) => dayAt(at, zone) === day)).toEqual([false, true, true, false]);
});
