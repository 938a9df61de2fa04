import type { CallResult } from "@/lib/sdk/index";
import type { Passage } from "./gate";

export function passageOf(result: CallResult): Passage {
  const { text, execution } = result;
  const url = execution?.url;
  if (result.kind !== "not_run") return { status: result.status, text, url };
  if (result.status === "invalid") return { status: "invalid", text, url };
  if (result.status !== "pending" && result.status !== "scheduled") return { status: "blocked", text, url };
  return { status: "held", text, url, questions: [...new Set(execution?.questions.map((question) => question.text))] };
}
