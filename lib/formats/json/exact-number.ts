const NUMBER = /^-?(\d+)(?:\.(\d+))?(?:e([+-]?\d+))?$/i;

/** One spelling for each magnitude, so that 1.50 and 15e-1 compare equal. */
function normalise(literal: string): string | null {
  const [, whole, fraction = "", exponent = "0"] = NUMBER.exec(literal) ?? [];
  if (whole === undefined) return null;
  const digits = whole + fraction;
  const first = digits.search(/[1-9]/);
  if (first < 0) return "0";
  let end = digits.length;
  while (digits[end - 1] === "0") end--;
  return `${digits.slice(first, end)}e${Number(exponent) + whole.length - first}`;
}

/** Whether a JSON number keeps its value when it is read as a double and written back. */
export function isExactNumber(literal: string): boolean {
  if (literal.length <= 15 && !/e/i.test(literal)) return true;
  return normalise(literal) === normalise(String(Number(literal)));
}
