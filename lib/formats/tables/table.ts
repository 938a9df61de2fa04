import type { JsonObject } from "@/lib/contract/json";

/** A few words with no punctuation of a sentence, and no space in front as prose has after a comma. */
export function isFieldName(text: string): boolean {
  return /^[\p{L}\d_#$@][\p{L}\d_#$@%€./()-]*(?: [\p{L}\d_#$%€./()-]+){0,3}$/u.test(text) && text.length <= 60;
}

/** A record for each row under the header. Undefined unless the header names each column once, and each row fits it. */
export function recordsOf([header = [], ...rows]: string[][]): JsonObject[] | undefined {
  const isHeader = header.every(isFieldName) && new Set(header).size === header.length;
  if (!isHeader || rows.length === 0 || rows.some((row) => row.length !== header.length)) return undefined;
  return rows.map((row) => Object.fromEntries(header.map((name, column) => [name, row[column] ?? ""])));
}
