import { expect, test } from "vitest";
import { searchKeys } from "./search-keys";

const finds = (sought: string, stored: string) => searchKeys(sought).includes(searchKeys(stored)[0]);

test.each([
  ["W2378156", "#W2378156"],
  ["#w2378156", "W2378156"],
  ["5812", "#5812"],
  ["12.50", "12.5"],
  ["€ 12,50", "12.5"],
  ["12.5", "$12.50"],
  ["100.00", "100"],
  ["1,200", "1200"],
  ["1.200", "1200"],
  ["1.200,50", "1200.5"],
  ["-5,0", "-5"],
  [".5", "0.5"],
  ["nl91 abna 0417 1643 00", "NL91ABNA0417164300"],
  ["a1001", "A-1001"],
  ["Jose", "José"],
  ["“Ｗ１”\u200b", "w1"],
  ["???", "???"],
])("%s finds %s", (sought, stored) => expect(finds(sought, stored)).toBe(true));

test.each([
  ["125", "12.5"],
  ["10", "100"],
  ["5", "-5"],
  ["5", ".5"],
  ["123", "000123"],
  ["W237", "#W2378156"],
  ["10.0.0.11", "100.0.1.1"],
  ["anna@example.com", "ann.a@example.com"],
  ["???", "!!!"],
])("%s does not find %s", (sought, stored) => expect(finds(sought, stored)).toBe(false));
