import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";

const ERROR_OPENINGS = [
  /^[[<(]?(?:[\w.]*(?:error|exception)|fatal|failed|failure|fout|foutmelding)\s*(?:[:!>\]([]|[-–] |\.?$)/i,
  /^(?:mcp |http |api |tool )?error (?:-?\d|code\b|in\b|while\b|during\b|when\b|from\b|occurred\b|[a-z]+ing\b)/i,
  /^(?!no |without |last )(?:\w+ ){1,2}(?:error|failed):/i,
  /^(?:an? (?:\w+ )?(?:error|exception) (?:has )?occurred|er is een fout opgetreden)/i,
  /^(?:failed to|unable to|could not|cannot) /i,
  /^(?:HTTP(?:\/[\d.]+)? [45]\d\d\b|[45]\d\d:? (?:bad|unauthori|forbidden|not found|too many|internal|service))/i,
  /^(?:Traceback \(most recent call last\)|Tool execution was not approved)/,
];

/** Keys that describe a failure. An object with any other key may be a record of something that failed. */
const ENVELOPE_KEY =
  /^(?:(?:error_?)?(?:code|message|msg|type|description|details?)?|errors|status(?:_?code)?|title|reason|hint|object|instance|path|timestamp|stack|success|ok|(?:request|trace)_?id|documentation_url)$/i;

function saysSomething(value: Json | undefined): boolean {
  if (typeof value === "string") return !/^(?:|none|null|false|ok|no errors?|0)$/i.test(value.trim());
  if (typeof value === "number") return Number.isInteger(value) && value !== 0;
  if (typeof value === "object" && value !== null) return Object.keys(value).length > 0;
  return value === true;
}

function isErrorObject(value: JsonObject): boolean {
  if (value.success === false || value.ok === false || value.isError === true || value.is_error === true) return true;
  const keys = Object.keys(value);
  const hasError = saysSomething(value.error ?? value.Error);
  if (hasError && (keys[0]?.toLowerCase() === "error" || "jsonrpc" in value)) return true;
  if (!keys.every((key) => ENVELOPE_KEY.test(key) || !saysSomething(value[key]))) return false;
  const status = value.status ?? value.statusCode ?? value.status_code;
  return (
    hasError ||
    saysSomething(value.errors ?? value.errorMessage ?? value.error_message) ||
    status === "error" ||
    (typeof status === "number" && status >= 400 && status < 600)
  );
}

/** Whether a result that carries no flag still reads as a failure. */
export function readsAsError(text: string, json: Json | undefined): boolean {
  const value = Array.isArray(json) && json.length === 1 ? json[0] : json;
  if (isJsonObject(value)) return isErrorObject(value);
  const [firstLine = ""] = (typeof value === "string" ? value : text).trimStart().slice(0, 200).split(/\r?\n/, 1);
  return ERROR_OPENINGS.some((opening) => opening.test(firstLine));
}
