import { expect, test } from "vitest";
import { MASKED } from "@/lib/contract/secret";
import { maskOf } from "./mask";

test.each([
  ["hunter2!!", "Use hunter2!! or HUNTER2.", "Use ••••••••• or •••••••."],
  ["4471", "pin4471, 44 71, 144712", "pin••••, •••••, 144712"],
  ["7", "7 of 17, a7b", "• of 17, a7b"],
  ["cat", "The cat, a category", "The •••, a category"],
  ["4242424242429315", "4242-4242 4242.9315!", "•••••••••••••••••••!"],
  ["sésame", "s\\u00e9same, se\u0301same, s%C3%A9same", "•••••••••••, •••••••, •••••••••••"],
  ['a"b\nc-d', '{"p":"a\\"b\\nc-d"}', '{"p":"•••••••••"}'],
  ["開けゴマ", "合言葉は開けゴマです", "合言葉は••••です"],
  ["🔑x9🔑", "a 🔑x9🔑 b", "a •••••• b"],
  ["!?!?", "so !?!? there", "so •••• there"],
  ["correct horse battery staple", "it has horse battery in it", "it has ••••••••••••• in it"],
  ["marmalade-sky", "a cut marmal…", "a cut ••••••…"],
  ["nimbus", "C:\\nimbus", "C:\\••••••"],
])("%j is masked in %j, which keeps its length", (secret, text, masked) => {
  expect(maskOf([secret])?.text(text)).toBe(masked);
  expect(masked).toHaveLength(text.length);
});

test("a whole value does not tell its length, and other values keep their type", () => {
  const mask = maskOf([4471, "owl"]);
  expect(mask?.value({ pin: 4471, word: "owl", note: "an owl", amount: 25, on: true })).toEqual({
    pin: MASKED,
    word: MASKED,
    note: "an •••",
    amount: 25,
    on: true,
  });
  expect(mask?.inPlace([4471])).toEqual(["••••"]);
  expect(maskOf(["", " "])).toBeNull();
});
