/** "send_payment" and "sendPayment" as "Send payment". */
export function plainName(name: string): string {
  const words = name
    .replace(
      /(\p{Ll}|\d)(\p{Lu})(?=\p{Ll})/gu,
      (_all, before: string, capital: string) => `${before} ${capital.toLowerCase()}`,
    )
    .replace(/[_-]+/g, " ")
    .replace(/\b(id|url|iban|sku)\b/gi, (acronym) => acronym.toUpperCase())
    .replace(/\bids\b/gi, "IDs")
    .trim();
  return words === "" ? name : words.charAt(0).toUpperCase() + words.slice(1);
}

/** A tool's title, unless it has none or that only repeats its name. */
export function toolTitle(name: string, title: string | null | undefined): string {
  return title && title !== name ? title : plainName(name);
}
