import { changeLines } from "@/lib/contract/change-lines";
import type { Execution } from "@/lib/contract/execution";
import { messageOf, ParaafRequestError } from "../client/request-error";
import { ANNEX_FIELD } from "../model/annex";
import type { NotRun, NotRunStatus, Replayed, Returned, Threw } from "./call-result";

function jsonText(value: unknown): string | undefined {
  try {
    return JSON.stringify(value);
  } catch {
    return undefined;
  }
}

export function resultText(result: unknown): string {
  return typeof result === "string" ? result : (jsonText(result) ?? String(result ?? ""));
}

export function changeNote(execution: Execution | null): string | null {
  const lines = changeLines(execution?.changes ?? []);
  return lines.length === 0 || execution?.shadow ? null : ["The call ran with changes.", ...lines].join("\n");
}

export function goOn(id: string): string {
  return `To go on with it, call this tool again with ${ANNEX_FIELD}.execution set to "${id}".`;
}

/** For a model whose tools have no field to name an execution in. Told to call again, a small one does so at once. */
export function goOnPlainly({ questions, slots }: Execution): string {
  if (questions.length > 0) return "Ask first. Call again only when the user has answered, with their answer.";
  const breaksSchema = slots.some(({ reasons }) => reasons.some(({ code }) => code === "breaks_schema"));
  return breaksSchema ? "The same call would be held again." : "Make the same call again later; it will run once.";
}

function withNote(result: unknown, note: string | null, failed: boolean): string {
  const text = resultText(result);
  if (failed) return `Error: ${text.replace(/^Error: /, "") || "the tool failed."}${note ? `\n${note}` : ""}`;
  if (note === null) return text;
  return jsonText({ result, note }) ?? JSON.stringify({ result: text, note });
}

export function returned<Result>(
  result: Result,
  status: "succeeded" | "failed",
  execution: Execution | null,
): Returned<Result> {
  const note = changeNote(execution);
  return { kind: "returned", status, result, note, execution, text: withNote(result, note, status === "failed") };
}

export function threw(error: unknown, execution: Execution | null): Threw {
  const text = withNote(messageOf(error), changeNote(execution), true);
  return { kind: "threw", status: "failed", error, execution, text };
}

function told(status: NotRunStatus, error: string, execution: Execution | null): NotRun {
  const questions = status === "pending" && execution?.questions.length ? { questions: execution.questions } : {};
  const record = execution && { execution: execution.id, url: execution.url, ...questions };
  const output = { error, paraaf: { status, ...record } };
  return { kind: "not_run", status, output, execution, text: JSON.stringify(output) };
}

export function notRun(status: NotRunStatus, why: string, execution: Execution | null): NotRun {
  const opening = status === "running" ? "The call was not run again." : "The call did not run.";
  return told(status, `${opening} ${why}`, execution);
}

/** Why a call did not run when a request failed, or was aborted. */
export function explainFailure(error: unknown, execution: Execution | null, signal?: AbortSignal): NotRun {
  if (signal?.aborted) return notRun("aborted", "It was stopped.", execution);
  const isOwnFault = error instanceof ParaafRequestError && (error.status === 422 || error.status === 413);
  if (isOwnFault) return notRun("invalid", `${error.message} Mend that and call again.`, execution);
  return notRun("unavailable", `It could not be checked: ${messageOf(error)} Tell the user.`, execution);
}

/** What to say of an execution that this caller did not get to run. `goOn` says how the model can take it up again. */
export function explainExecution(execution: Execution, goOn: string): Replayed | NotRun {
  const { status, feedback } = execution;
  switch (status) {
    case "succeeded":
    case "failed": {
      const result = execution.outcome?.result;
      const note = ["This call ran earlier, and was not run again.", changeNote(execution)].filter(Boolean).join(" ");
      return { kind: "replayed", status, result, note, execution, text: withNote(result, note, status === "failed") };
    }
    case "pending":
      return told(status, `${feedback}\n${goOn}`, execution);
    case "cleared":
      return notRun("scheduled", `It is cleared, but may not run before ${execution.notBefore}. ${goOn}`, execution);
    case "running":
      return notRun(status, "It was started earlier, and its outcome is not known. Do not repeat it.", execution);
    case "blocked":
    case "rejected":
    case "cancelled":
    case "expired":
      // An erased execution has no feedback.
      return feedback ? told(status, feedback, execution) : notRun(status, `Its status is ${status}.`, execution);
    default:
      return notRun("unavailable", `Its status, "${String(status)}", is new to this SDK. ${feedback}`, execution);
  }
}
