import type { Json } from "@/lib/contract/json";
import type { Money } from "../case";
import type { Language } from "../languages/language";
import { remembered } from "../lookup/text/lazy";
import { withPlainSpaces, writeValue } from "./write-value";

const formatsOf = remembered(({ code }: Language) =>
  remembered((currency: string | undefined) => {
    const style: Intl.NumberFormatOptions =
      currency === undefined
        ? { minimumFractionDigits: 2 }
        : currency === "$"
          ? { style: "currency", currency: "USD", currencyDisplay: "narrowSymbol" }
          : { style: "currency", currency };
    return new Intl.NumberFormat(code, { ...style, maximumFractionDigits: 20 });
  }),
);

/** An amount with its currency's decimals, and any further ones that it has. One in cents keeps the number that runs. */
export function writeMoney(value: Json, { currency, inCents }: Money, language: Language): string {
  const format = formatsOf(language)(currency);
  // Where people write no two decimals, as for the forint, tools differ on whether its smallest unit has them.
  if (inCents && format.resolvedOptions().minimumFractionDigits !== 2) return writeValue(value, language);
  const shift = inCents ? 2 : 0;
  // As a decimal string, because dividing a double would add digits.
  const amount = withPlainSpaces(format.format(`${String(value)}e-${shift}` as `${number}`));
  return shift === 0 ? amount : `${amount} (${writeValue(value, language)})`;
}
