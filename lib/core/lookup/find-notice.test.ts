import { expect, test } from "vitest";
import { findNotice } from "./find-notice";
import { assistant, indexOf, round } from "./testing/look-up";

const NOTICE = "A fee of 3 euro applies.";

test("a notice counts once the user has replied to it", () => {
  const told = assistant("Note: a fee of 3 euro applies");
  expect(findNotice(indexOf(["Pay", told, "Fine"]), NOTICE)).toMatchObject({ message: 1, start: 6 });
  expect(findNotice(indexOf(["Pay", told]), NOTICE)).toBeNull();
  expect(findNotice(indexOf(["Pay", told, round("find", {}, "ok")]), NOTICE)).toBeNull();
  expect(findNotice(indexOf([NOTICE, assistant("Yes"), "Fine"]), NOTICE)).toBeNull();
});
