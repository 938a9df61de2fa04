import type { Json } from "@/lib/contract/json";
import { jsonInText } from "./json-in-text";

/** A longer text stays running text, so that the pattern's stack stays small. */
const LONGEST = 1_000_000;

const TOKEN =
  /'[^'\\\n]*(?:\\.[^'\\\n]*)*'|"[^"\\\n]*(?:\\.[^"\\\n]*)*"|True|False|None|-?\d[\d.e+-]*:?|,\)|[\s()[\]{},:]/y;
const ESCAPE = /\\x([\da-f]{2})|\\U([\da-f]{8})|\\.|"/g;
const IN_JSON = new Map(Object.entries({ True: "true", False: "false", None: "null", "(": "[", ")": "]", ",)": "]" }));

function escapeInJson(escape: string, byte?: string, codePoint?: string): string {
  if (byte !== undefined) return `\\u00${byte}`;
  if (codePoint !== undefined) return String.fromCodePoint(Math.min(Number.parseInt(codePoint, 16), 0x10ffff));
  if (escape === '"') return '\\"';
  return escape === "\\'" ? "'" : escape;
}

function tokenInJson(token: string): string {
  if (/^['"]/.test(token)) return `"${token.slice(1, -1).replace(ESCAPE, escapeInJson)}"`;
  // A number may be a key.
  if (token.length > 1 && token.endsWith(":")) return `"${token.slice(0, -1)}":`;
  return IN_JSON.get(token) ?? token;
}

/** The value of a text that is nothing but a dict or a list as Python prints it: `{'id': 7, 'paid': True}`. */
export function pythonInText(text: string): Json | undefined {
  const source = text.trim();
  if (!/^[[{]/.test(source) || source.length > LONGEST) return undefined;
  let json = "";
  TOKEN.lastIndex = 0;
  while (TOKEN.lastIndex < source.length) {
    const token = TOKEN.exec(source)?.[0];
    if (token === undefined) return undefined;
    json += tokenInJson(token);
  }
  return jsonInText(json);
}
