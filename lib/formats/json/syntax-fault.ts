import { printParseErrorCode, visit } from "jsonc-parser";
import { ParaafError } from "@/lib/contract/errors";
import { LIMITS } from "@/lib/contract/limits";

export function tooDeep(): ParaafError {
  return new ParaafError("limit_exceeded", `The JSON is nested more than ${LIMITS.depth} levels deep.`);
}

/** Says where a text that JSON.parse refused goes wrong. V8's own message often has no position, and quotes the text. */
export function syntaxFault(text: string): ParaafError {
  if (text.trim() === "") return new ParaafError("invalid_json", "Expected JSON, but the text is empty.");
  let depth = 0;
  const enter = (): void => {
    if (++depth > LIMITS.depth) throw tooDeep();
  };
  const leave = (): void => void depth--;
  try {
    visit(
      text,
      {
        onObjectBegin: enter,
        onArrayBegin: enter,
        onObjectEnd: leave,
        onArrayEnd: leave,
        onError(code, offset, _length, line, column) {
          const fault = printParseErrorCode(code).replace(/\B[A-Z]/g, " $&");
          const place =
            line === 0 ? `position ${offset}` : `position ${offset} (line ${line + 1}, column ${column + 1})`;
          throw new ParaafError("invalid_json", `Not valid JSON at ${place}: ${fault.toLowerCase()}.`);
        },
      },
      { disallowComments: true },
    );
  } catch (error) {
    if (error instanceof ParaafError) return error;
    throw error;
  }
  return new ParaafError("invalid_json", "Not valid JSON.");
}
