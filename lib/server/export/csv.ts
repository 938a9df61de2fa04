import { stringify } from "csv-stringify/sync";
import { COLUMN_NAMES, type Cell } from "./columns";

/** The library's own `escape_formulas` looks at the first character only, and a spreadsheet may trim blanks first. */
const FORMULA = /^[\s\p{Cc}\p{Cf}]*[=+\-@＝＋－＠]|^[\t\r\n]/u;

/** A spreadsheet that splits at semicolons or tabs does not see the quotes, and starts a cell inside the text. */
const INNER_FORMULA = /[=+\-@＝＋－＠](?<=[;\t\r\n][\s\p{Cc}\p{Cf}"]*.)/gu;

function asText(text: string): string {
  return `${FORMULA.test(text) ? "'" : ""}${text.replace(INNER_FORMULA, "'$&")}`;
}

/** JSON has an escape of its own, which changes no value. */
function asJson(value: object): string {
  return JSON.stringify(value).replace(
    INNER_FORMULA,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** RFC 4180. An apostrophe goes before text that a spreadsheet would run as a formula. */
export function toCsv(rows: Cell[][]): string {
  return stringify(rows, {
    record_delimiter: "windows",
    quoted_string: true,
    cast: { string: asText, object: (value) => ({ value: asJson(value), quoted: true }) },
  });
}

/** Without the byte order mark, Excel does not read the file as UTF-8. */
export const CSV_HEAD = `\uFEFF${COLUMN_NAMES.join(",")}\r\n`;
