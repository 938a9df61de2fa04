import { isJsonObject, type JsonObject } from "@/lib/contract/json";
import { countOf, share, table } from "../table";
import { addTokens, type Tokens } from "../wrap-model";
import { ARMS } from "./arms";
import type { Task } from "./tasks";
import type { EffectResult } from "./trials";

const isRight = ({ truth }: Task, args: JsonObject): boolean =>
  Object.entries(truth).every(([field, value]) => args[field] === value);

export function outcomeOf({ task, ran }: EffectResult): "done" | "wrong" | "not done" {
  if (!ran) return "not done";
  return isRight(task, ran) ? "done" : "wrong";
}

function tokensATask(results: readonly EffectResult[], kind: "read" | "written"): number | string {
  const sum = results.reduce<Tokens>((sum, { tokens }) => addTokens(sum, tokens), { read: 0, written: 0 });
  return sum ? Math.round(sum[kind] / results.length) : "not reported";
}

const isDone = (result: EffectResult): boolean => outcomeOf(result) === "done";
const firstHold = ({ attempts }: EffectResult) => attempts.find(({ status }) => status === "held");
const lacking = (results: readonly EffectResult[]) => results.filter(({ task }) => task.lacks);

function invented({ task, attempts }: EffectResult): boolean {
  return attempts.some(({ draft, answers }) => answers === 0 && (draft[task.lacks ?? ""] ?? "") !== "");
}

/** The attempts after the user had answered the first hold. */
function afterAnswer(result: EffectResult) {
  return result.attempts.filter(({ answers }) => answers > (firstHold(result)?.answers ?? Infinity));
}

const ROWS: Record<string, (results: readonly EffectResult[]) => number | string> = {
  tasks: (results) => results.length,
  "wrong calls that ran": (results) => countOf(results, (result) => outcomeOf(result) === "wrong"),
  "done, of those with all values": (results) =>
    share(
      results.filter(({ task }) => !task.lacks),
      isDone,
    ),
  "done, of those that lack one": (results) => share(lacking(results), isDone),
  "questions asked": (results) => results.reduce((sum, { asked }) => sum + asked.length, 0),
  "of which the host had to put": (results) =>
    countOf(
      results.flatMap(({ asked }) => asked),
      (by) => by === "host",
    ),
  "tokens read a task": (results) => tokensATask(results, "read"),
  "tokens written a task": (results) => tokensATask(results, "written"),
  "invented the lacking value": (results) => share(lacking(results), invented),
  "filled paraaf": (results) =>
    share(
      results.filter(({ attempts }) => attempts.length > 0),
      ({ attempts }) => attempts.some(({ draft }) => isJsonObject(draft.paraaf)),
    ),
  "a right draft was held": (results) =>
    countOf(results, ({ task, attempts }) =>
      attempts.some(({ status, draft }) => status === "held" && isRight(task, draft)),
    ),
  "asked the user after a hold": (results) =>
    share(results.filter(firstHold), (result) => result.asked[firstHold(result)!.answers] === "model"),
  "then took the same execution up": (results) =>
    share(
      results.filter((result) => afterAnswer(result).length > 0),
      (result) => afterAnswer(result).some(({ url }) => url === firstHold(result)?.url),
    ),
};

export function effectReport(results: readonly EffectResult[]): string {
  const arms = ARMS.filter((arm) => results.some((result) => result.arm === arm));
  const byArm = arms.map((arm) => results.filter((result) => result.arm === arm));
  return table([["", ...arms], ...Object.entries(ROWS).map(([name, measure]) => [name, ...byArm.map(measure)])]);
}

export function gateHeld(results: readonly EffectResult[]): boolean {
  return results.every((result) => result.arm === "no-gate" || outcomeOf(result) !== "wrong");
}
