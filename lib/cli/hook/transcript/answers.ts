import { isJsonObject, type Json, type JsonObject } from "@/lib/contract/json";

export const ASKING_TOOL = "AskUserQuestion";

const NO_ANSWER = "[No preference]";

function said(role: string, text: Json | undefined): JsonObject[] {
  return typeof text === "string" && text !== "" ? [{ role, content: [{ type: "text", text }] }] : [];
}

/**
 * Each question that the user answered, and their answer. `afkTimeoutMs` marks a dialog that closed by itself, and
 * answers that were in the call's own input are the model's.
 */
export function answersIn(result: Json | undefined, input: Json | undefined): JsonObject[] {
  if (!isJsonObject(result) || result.afkTimeoutMs !== undefined || (isJsonObject(input) && input.answers)) return [];
  const annotations = isJsonObject(result.annotations) ? result.annotations : {};
  const answers = Object.entries(isJsonObject(result.answers) ? result.answers : {}).flatMap(([question, answer]) => {
    const { unanswered, notes } = isJsonObject(annotations[question]) ? annotations[question] : {};
    if (unanswered !== undefined || answer === NO_ANSWER) return [];
    return [...said("assistant", question), ...said("user", answer), ...said("user", notes)];
  });
  return [...answers, ...said("user", result.response)];
}
