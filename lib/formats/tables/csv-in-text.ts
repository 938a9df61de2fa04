import { parse } from "csv-parse/sync";
import type { Json } from "@/lib/contract/json";
import { recordsOf } from "./table";

/** The rows of a text that is nothing but CSV with a header, parted by commas, semicolons or tabs. */
export function csvInText(text: string): Json | undefined {
  const delimiter = /^[^\n,;\t]+([,;\t])\S[^\n]*\n/.exec(text)?.[1];
  if (delimiter === undefined) return undefined;
  try {
    return recordsOf(parse(text, { delimiter, skip_empty_lines: true }));
  } catch {
    return undefined;
  }
}
