/** About the length of a value as JSON. Counting stops once it is past `enough`. */
export function sizeOf(value: unknown, enough = Infinity): number {
  if (typeof value === "string") return value.length + 2;
  if (typeof value !== "object" || value === null) return 4;
  let size = 2;
  for (const [key, item] of Object.entries(value)) {
    size += key.length + sizeOf(item, enough - size);
    if (size > enough) break;
  }
  return size;
}
