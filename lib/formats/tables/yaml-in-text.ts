import { Lexer, parse } from "yaml";
import { isJsonObject, type Json } from "@/lib/contract/json";
import { isFieldName } from "./table";

const OPENING = /^(?:---\r?\n)?(?:- |[^\n:]{1,60}:\s)/;
/** A mail's header and body can pass for YAML, and anyone may have written them. */
const MAIL_HEADER = /^(?:From|Subject):/m;

/** Much prose is valid YAML: one "Note: ..." line, a greeting with a colon, or a list of sentences. */
function isData(value: Json, isItem = false): boolean {
  if (Array.isArray(value)) return value.length > 0 && value.every((item) => isData(item, true));
  if (!isJsonObject(value)) return isItem && !/\s/.test(String(value));
  const [keys, [first]] = [Object.keys(value), Object.values(value)];
  return (
    keys.every(isFieldName) &&
    first !== "" &&
    (keys.length > 1 || typeof first === "object" || (isItem && isData(first ?? "", true)))
  );
}

/** The value of a text that is nothing but YAML. Every scalar stays text, so that 0012 and 1.10 keep their digits. */
export function yamlInText(text: string): Json | undefined {
  if (!OPENING.test(text) || MAIL_HEADER.test(text)) return undefined;
  // In "order: #4410" YAML sees a comment, and the value would be lost.
  if (text.includes("#") && [...new Lexer().lex(text)].some((token) => token.startsWith("#"))) return undefined;
  try {
    const value: Json = parse(text, { schema: "failsafe", maxAliasCount: 0, stringKeys: true, logLevel: "error" });
    return isData(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
