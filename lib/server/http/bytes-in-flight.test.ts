import { expect, test } from "vitest";
import { LIMITS } from "@/lib/contract/limits";
import { createBytesInFlight } from "./bytes-in-flight";

test("when two callers hold all there is, a third still has room for one whole body, and for more once they let go", () => {
  const bytes = createBytesInFlight();
  const hold = (caller: string) => {
    const held = bytes.holdFor(caller);
    held.growTo(LIMITS.bodyBytes);
    return held;
  };
  const held = [..."ab".repeat(12)].map(hold);
  expect(() => hold("a")).toThrow(expect.objectContaining({ code: "rate_limited" }));
  hold("c");
  expect(() => hold("c")).toThrow(expect.objectContaining({ code: "busy" }));
  for (const each of held.slice(0, 2)) each.release();
  expect(() => hold("c")).not.toThrow();
});
