import type { Json, JsonObject } from "@/lib/contract/json";
import { listOf, objectOf, resultPiece, textOf, type ResultPiece } from "./piece";

function hasFailed(run: JsonObject): boolean {
  const outcome = objectOf(run.outcome);
  const code = run.return_code ?? outcome.exit_code ?? outcome.exitCode ?? 0;
  return code !== 0 || outcome.type === "timeout" || "error_code" in run;
}

/** What commands or code printed. Only standard output is the result, and one failed command makes it an error. */
export function processResult(id: Json | undefined, output: Json | undefined, holder: JsonObject): ResultPiece {
  if (typeof output === "string") return resultPiece(id, output, holder);
  const runs = listOf(output).map(objectOf);
  const blocks = runs.flatMap((run) => [
    { type: "text", text: textOf(run.stdout ?? run.content ?? run.error_code) },
    { type: "stderr", text: textOf(run.stderr) },
  ]);
  const printed = blocks.filter(({ text }) => text !== "");
  const result = resultPiece(id, printed.length > 0 ? printed : "", holder);
  return { ...result, flagged: result.flagged || runs.some(hasFailed) };
}
