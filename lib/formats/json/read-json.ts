import { ParaafError, type ErrorCode } from "@/lib/contract/errors";
import type { Json } from "@/lib/contract/json";
import { toPointer } from "@/lib/contract/pointer";
import { scanJson, type Path } from "./scan-json";
import { syntaxFault, tooDeep } from "./syntax-fault";

const EXACT = ["arguments", "answers", "approvals", "value"];

/** Sources of values: a rounded id there would vouch for the wrong number. */
const KEEPS_DIGITS: readonly unknown[] = ["messages", "state", "result"];

function refuse(code: ErrorCode, path: Path, detail: string): never {
  const pointer = toPointer(path).toWellFormed();
  throw new ParaafError(code, `At ${pointer}: ${detail}`, { errors: [{ pointer, detail }] });
}

/**
 * Reads a JSON document. Under the top-level keys in `exact`, what a person sees must be what runs, so anything that
 * two parsers could read differently is refused.
 */
export function readJson(text: string, exact: readonly string[] = EXACT): Json {
  const source = text.startsWith("\uFEFF") ? text.slice(1) : text;
  let value: Json;
  try {
    value = JSON.parse(source) as Json;
  } catch {
    throw syntaxFault(source);
  }
  const rewritten = scanJson(source, {
    checks: (key) => exact.includes(key),
    onDuplicateKey: (path) => refuse("duplicate_key", path, "This key appears twice in one object. Send it once."),
    onLoneSurrogate: (path) => refuse("lone_surrogate", path, "This text holds half of a surrogate pair."),
    onInexactNumber(path, literal) {
      const [top] = path;
      if (typeof top === "string" && exact.includes(top)) {
        refuse("unsafe_number", path, `This number would be read as ${Number(literal)}. Send it as a string.`);
      }
      // Infinity is not JSON, wherever it stands.
      return !Number.isFinite(Number(literal)) || (KEEPS_DIGITS.includes(top) && /^-?\d+$/.test(literal));
    },
  });
  if (rewritten === null) throw tooDeep();
  return rewritten === source ? value : (JSON.parse(rewritten) as Json);
}
