/** The one spelling of a decimal number. Numbers are compared as these strings, so no digit is ever rounded away. */
export function decimalKey(whole: string, fraction = "", negative = false): string {
  const digits = (whole.startsWith("0") ? whole.replace(/^0+/, "") : whole) || "0";
  const decimals = fraction.endsWith("0") ? fraction.replace(/0+$/, "") : fraction;
  const key = decimals === "" ? digits : `${digits}.${decimals}`;
  return negative && key !== "0" ? `-${key}` : key;
}

/** The key times ten to the power of `places`. */
export function shiftKey(key: string, places: number): string {
  const [whole = "", fraction = ""] = key.replace("-", "").split(".");
  const zeros = "0".repeat(Math.abs(places));
  const digits = zeros + whole + fraction + zeros;
  const point = zeros.length + whole.length + places;
  return decimalKey(digits.slice(0, point), digits.slice(point), key.startsWith("-"));
}

/** Null unless the text is a number as JSON writes it. Digits with a leading zero are a code. */
export function keyOfNumeral(text: string): string | null {
  const match = /^(-?)(0|[1-9]\d{0,39})(?:\.(\d{1,40}))?(?:e([-+]\d{1,2}))?$/.exec(text);
  if (!match) return null;
  const key = decimalKey(match[2] ?? "", match[3], match[1] === "-");
  return match[4] === undefined ? key : shiftKey(key, Number(match[4]));
}

/** Too many digits for a sum that anyone would give in words, or as "1.5 million". */
export function isLongNumeral(text: string): boolean {
  return /^\d{7,}[1-9]\d{0,2}$/.test(text);
}
