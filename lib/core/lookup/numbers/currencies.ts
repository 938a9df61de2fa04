/** The signs and names of each currency, beside its code. Plain dollars are `$`, which the locale settles. */
const CURRENCIES: Record<string, string> = {
  eur: "€,euro,euros,euro's",
  $: "$,dollar,dollars,buck,bucks",
  usd: "us$,us dollar,us dollars,u.s. dollar,u.s. dollars,american dollars,amerikaanse dollar,amerikaanse dollars",
  cad: "c$,ca$,canadian dollar,canadian dollars,canadese dollar,canadese dollars",
  aud: "a$,au$,australian dollar,australian dollars,australische dollar,australische dollars",
  nzd: "nz$,new zealand dollar,new zealand dollars",
  sgd: "s$,singapore dollar,singapore dollars",
  hkd: "hk$,hong kong dollar,hong kong dollars",
  gbp: "£,pound,pounds,quid,sterling,british pound,british pounds,pond,britse pond,britse ponden",
  jpy: "¥,yen,japanese yen,円",
  cny: "yuan,renminbi,rmb,元",
  inr: "₹,rupee,rupees,indian rupee,indian rupees",
  chf: "swiss franc,swiss francs,zwitserse frank",
  krw: "₩,korean won,원",
  brl: "r$,reais",
  pln: "zł,zloty",
  thb: "฿,baht,บาท",
  sek: "swedish krona,swedish kronor",
  nok: "norwegian krone,norwegian kroner",
  dkk: "danish krone,danish kroner",
  mxn: "mexican peso,mexican pesos",
};

/** Every spelling, codes included, with its currency. */
export const CURRENCY_WORDS = new Map(
  Object.entries(CURRENCIES).flatMap(([code, names]) =>
    [code, ...names.split(",")].map((name) => [name, code] as const),
  ),
);

export const DOLLARS = ["usd", "cad", "aud", "nzd", "sgd", "hkd"];

export function isSameCurrency(a: string, b: string): boolean {
  return a === b || (a === "$" && DOLLARS.includes(b)) || (b === "$" && DOLLARS.includes(a));
}
