import type { Vocabulary } from "@/lib/core/languages/vocabulary";
import { remembered } from "../text/lazy";

/** What all languages write for each currency, beside its code. Plain dollars are `$`, which the locale settles. */
const SIGNS: Record<string, string[]> = {
  eur: ["€", "euro", "euros"],
  $: [],
  usd: ["us$"],
  cad: ["c$", "ca$"],
  aud: ["a$", "au$"],
  nzd: ["nz$"],
  sgd: ["s$"],
  hkd: ["hk$"],
  gbp: ["£"],
  jpy: ["¥", "yen", "円"],
  cny: ["yuan", "renminbi", "rmb", "元"],
  inr: ["₹"],
  chf: [],
  krw: ["₩", "원"],
  brl: ["r$", "reais"],
  pln: ["zł", "zloty"],
  thb: ["฿", "baht", "บาท"],
  sek: [],
  nok: [],
  dkk: [],
  mxn: [],
};

/** Every code and sign, with its currency. */
export const CURRENCY_SIGNS = new Map(
  Object.entries(SIGNS).flatMap(([code, signs]) => [code, ...signs].map((sign) => [sign, code] as const)),
);

/** The same with the currencies' names. */
export const currencyWords = remembered(({ units }: Vocabulary) => new Map([...CURRENCY_SIGNS, ...units.currencies]));

export function isCurrencyCode(code: string): boolean {
  return CURRENCY_SIGNS.get(code) === code;
}

export const DOLLARS = ["usd", "cad", "aud", "nzd", "sgd", "hkd"];

export function isSameCurrency(a: string, b: string): boolean {
  return a === b || (a === "$" && DOLLARS.includes(b)) || (b === "$" && DOLLARS.includes(a));
}
