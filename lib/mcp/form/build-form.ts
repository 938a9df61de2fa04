import type { ElicitRequestFormParams, PrimitiveSchemaDefinition, Tool } from "@modelcontextprotocol/server";
import type { Execution, Question } from "@/lib/contract/execution";
import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";
import { toSegments, valueAt } from "@/lib/contract/pointer";

export interface Form {
  params: ElicitRequestFormParams;
  /** By the name of the form's field. */
  questions: Map<string, Question>;
}

const ENGLISH = (action: string, url: string): string =>
  `A few details are needed before this can go ahead: ${action}\nWhat you leave empty goes to a reviewer: ${url}`;
const DUTCH: typeof ENGLISH = (action, url) =>
  `Er ontbreken gegevens voordat dit door kan gaan: ${action}\nWat u leeg laat, gaat naar een beoordelaar: ${url}`;

/** MCP forbids asking for these in a form. Matched against lower-case words. */
const SECRET =
  /pass(?:word|wd|phrase|code)|secret|token|credential|authorization|wachtwoord|(?:api|private|access|signing) ?key|card number|\b(?:pwd|pin|otp|cvv|cvc)\b/;
const MAX_FIELDS = 20;
const MAX_ACTION = 200;

/** Follows a local `$ref`, and takes the one branch of a nullable field. */
function resolved(root: JsonObject, schema: Json | undefined, hops = 8): JsonObject {
  if (!isJsonObject(schema) || hops === 0) return {};
  const branches = [schema.anyOf ?? schema.oneOf ?? []].flat().filter((branch) => valueAt(branch, "/type") !== "null");
  const isLocal = typeof schema.$ref === "string" && schema.$ref.startsWith("#/");
  const inner = isLocal ? valueAt(root, String(schema.$ref).slice(1)) : branches.length === 1 ? branches[0] : undefined;
  return { ...resolved(root, inner, hops - 1), ...schema };
}

function schemaAt(root: JsonObject, segments: string[]): JsonObject {
  const step = ({ properties, items }: JsonObject, segment: string): JsonObject =>
    resolved(root, isJsonObject(properties) && Object.hasOwn(properties, segment) ? properties[segment] : items);
  return segments.reduce(step, resolved(root, root));
}

function isSecret(slot: string, { title, description, format, writeOnly }: JsonObject): boolean {
  const words = [slot, title, description, format].join(" ").replace(/([a-z])([A-Z])/g, "$1 $2");
  return writeOnly === true || SECRET.test(words.toLowerCase().replace(/[_-]/g, " "));
}

/**
 * Forms are flat, so only a single value can be asked for, and no boolean: the user's words never vouch for one. The
 * model's guess is never a default.
 */
function valueField(tool: Tool, { slot, text: title }: Question): PrimitiveSchemaDefinition | null {
  const segments = toSegments(slot);
  const schema = schemaAt(tool.inputSchema as JsonObject, segments);
  if (isSecret(slot, schema) || segments.includes("__proto__")) return null;
  const members = [schema.enum ?? []].flat().filter((member) => member !== null);
  if (members.length > 0 && members.every((member) => typeof member === "string")) {
    return { type: "string", title, enum: members };
  }
  const [type] = [schema.type].flat().filter((name) => name !== "null");
  if (type === "string") return { type, title };
  return type === "number" || type === "integer" ? { type, title } : null;
}

function fieldFor(tool: Tool, question: Question): PrimitiveSchemaDefinition | null {
  if (question.slot.startsWith("/")) return valueField(tool, question);
  // Conditions and the choice of tool take a signed-in person's answer.
  return ["intent:action", "intent:timing"].includes(question.slot) ? { type: "string", title: question.text } : null;
}

/** The open questions that the user's own words can settle, as one form. Null if there are none. */
export function buildForm(tool: Tool, execution: Pick<Execution, "questions" | "url">, locale = ""): Form | null {
  const fields = execution.questions
    .flatMap((question) => {
      const schema = fieldFor(tool, question);
      return schema ? [{ question, schema }] : [];
    })
    .slice(0, MAX_FIELDS)
    .map((field) => ({ ...field, name: field.question.slot.replace(/^\//, "") }));
  if (fields.length === 0) return null;
  const action = tool.title ?? tool.annotations?.title ?? tool.description?.split(/\.\s|\n/)[0] ?? "";
  const message = (/^nl(-|$)/i.test(locale) ? DUTCH : ENGLISH)(action.slice(0, MAX_ACTION), execution.url);
  const properties = Object.fromEntries(fields.map(({ name, schema }) => [name, schema]));
  return {
    params: { message, requestedSchema: { type: "object", properties } },
    questions: new Map(fields.map(({ name, question }) => [name, question])),
  };
}
