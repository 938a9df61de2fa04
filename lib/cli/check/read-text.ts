import { decodeText } from "./decode-text";
import { InputError } from "./input-error";
import { openFile } from "./open-file";

export function wellFormed(text: string): string {
  if (text.isWellFormed()) return text;
  throw new InputError("It holds bytes that are not UTF-8. Save the file as UTF-8.");
}

export async function readText(path: string): Promise<string> {
  let source = "";
  for await (const text of decodeText((await openFile(path)).chunks)) source += text;
  return wellFormed(source);
}
