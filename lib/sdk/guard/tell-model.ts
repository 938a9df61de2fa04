import type { Execution } from "@/lib/contract/execution";
import { messageOf, ParaafRequestError } from "../client/request-error";
import type { NotRun, NotRunStatus, Replayed, Returned, Threw } from "./call-result";

export function resultText(result: unknown): string {
  if (typeof result === "string") return result;
  try {
    return JSON.stringify(result) ?? "";
  } catch {
    return String(result);
  }
}

/** Without this, a model sees a result that does not fit its draft, and tries the draft again. */
function changeNote(execution: Execution | null): string | null {
  const changed = execution?.slots.filter((slot) => slot.kind === "value" && slot.answeredBy && !slot.adoptedDraft);
  if (!changed?.length) return null;
  const changes = changed.map(
    ({ id, value }) => `${id} ${value === undefined ? "left out" : `= ${JSON.stringify(value)}`}`,
  );
  return `A person changed this call, and it ran with ${changes.join(", ")}. That is final: do not send your draft again.`;
}

function withNote(result: unknown, note: string | null, failed: boolean): string {
  const text = resultText(result);
  if (failed) return `Error: ${text.replace(/^Error: /, "") || "the tool failed."}${note ? `\n${note}` : ""}`;
  if (note === null) return text;
  return `{"result":${typeof result === "object" && /^[[{]/.test(text) ? text : JSON.stringify(text)},"note":${JSON.stringify(note)}}`;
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

export function notRun(status: NotRunStatus, why: string, execution: Execution | null): NotRun {
  const questions = status === "pending" && execution?.questions.length ? { questions: execution.questions } : {};
  const record = execution && { execution: execution.id, url: execution.url, ...questions };
  const opening = status === "running" ? "The call was not run again." : "The call did not run.";
  const output = { error: `${opening} ${why}`, paraaf: { status, ...record } };
  return { kind: "not_run", status, output, execution, text: JSON.stringify(output) };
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
      return notRun(status, `${feedback} ${goOn}`, execution);
    case "cleared":
      return notRun("scheduled", `It is cleared, but may not run before ${execution.notBefore}. ${goOn}`, execution);
    case "running":
      return notRun(status, "It was started earlier, and its outcome is not known. Do not repeat it.", execution);
    case "blocked":
    case "rejected":
    case "cancelled":
    case "expired":
      return notRun(status, feedback, execution);
    default:
      return notRun("unavailable", `Its status, "${String(status)}", is new to this SDK. ${feedback}`, execution);
  }
}
