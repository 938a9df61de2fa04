import { expect, test } from "vitest";
import { createTurns } from "./turns";

test("callers take turns, however much one of them has waiting, and work that fails gives its place up", async () => {
  const turns = createTurns(1);
  const order: string[] = [];
  const take = (caller: string) => turns.take(caller, () => Promise.reject(order.push(caller)));
  await Promise.allSettled([..."aaaabbc"].map(take));
  expect(order.join("")).toBe("abcabaa");
  expect(turns.count()).toEqual({ working: 0, waiting: 0 });
});

test("past its limit a caller is refused at once, and another is not", async () => {
  const turns = createTurns(1);
  const wait = (caller: string) => turns.take(caller, () => new Promise(() => undefined));
  for (let taken = 0; taken <= 64; taken++) void wait("a");
  await expect(wait("a")).rejects.toMatchObject({ code: "rate_limited", more: { retryAfterSeconds: 1 } });
  void wait("b");
  expect(turns.count()).toEqual({ working: 1, waiting: 65 });
});
