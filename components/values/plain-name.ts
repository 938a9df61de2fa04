/** "send_payment" and "sendPayment" as "Send payment". */
export function plainName(name: string): string {
  const words = name
    .replace(
      /(\p{Ll}|\d)(\p{Lu})(?=\p{Ll})/gu,
      (_all, before: string, capital: string) => `${before} ${capital.toLowerCase()}`,
    )
    .replace(/[_-]+/g, " ")
    .replace(/\b(id|url|iban|sku)\b/gi, (acronym) => acronym.toUpperCase())
    .trim();
  return words === "" ? name : words.charAt(0).toUpperCase() + words.slice(1);
}
