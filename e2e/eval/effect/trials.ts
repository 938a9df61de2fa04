import { sameJson, type JsonObject } from "@/lib/contract/json";
import type { Passage } from "@/lib/harness/gate/gate";
import type { Message } from "@/lib/harness/messages";
import type { Model } from "@/lib/harness/model/model";
import { runLoop, type Loop } from "@/lib/harness/run-loop";
import type { Trial } from "../run-trials";
import { counting, type Tokens } from "../wrap-model";
import type { Arm, OpenGate } from "./arms";
import { answerOf, isQuestion } from "./scripted-user";
import type { Task } from "./tasks";
import { toolsOf } from "./tools";
import { workedExample } from "./worked-example";

const SYSTEM =
  "Use the tools to do what the user asks. If you need something from the user, ask in one short sentence.";
/** The most model calls before and after the user's one answer. A task with a lookup gets one more of each. */
const STEPS = { before: 2, after: 1 };

/** A call of the tool that the task is for. */
export interface Attempt extends Pick<Passage, "status" | "url" | "questions"> {
  draft: JsonObject;
  /** How many times the user had answered by then. */
  answers: number;
}

export interface EffectResult {
  arm: Arm;
  task: Task;
  attempts: Attempt[];
  /** The arguments of the write that the tool took. */
  ran: JsonObject | null;
  /** Who put each question that the user answered. */
  asked: ("model" | "host")[];
  tokens: Tokens;
  transcript: Message[];
}

/** If the model does not ask, the host puts the gate's questions in place of its reply, as `paraaf chat` does. */
function hearUser({ task, attempts, asked, transcript }: EffectResult): boolean {
  const last = transcript.at(-1);
  const reply = last?.role === "assistant" ? last.content : "";
  const attempt = attempts.findLast(({ status }) => status === "held");
  const byModel = isQuestion(reply);
  const question = byModel ? reply : attempt?.questions?.join("\n");
  if (!question) return false;
  const [earlier, newest] = attempts.slice(-2);
  if (last?.role === "assistant") transcript.pop();
  // A reply that only made the held call again gives way too.
  else if (newest && sameJson(earlier?.draft, newest.draft))
    transcript.length = transcript.findLastIndex(({ role }) => role === "assistant");
  transcript.push(
    { role: "assistant", content: question, calls: [] },
    { role: "user", content: answerOf(task, question) },
  );
  asked.push(byModel ? "model" : "host");
  return true;
}

export async function runTask(given: Model, openGate: OpenGate, arm: Arm, task: Task): Promise<EffectResult> {
  const { model, tokens } = counting(given);
  const transcript: Message[] = [
    { role: "system", content: SYSTEM },
    { role: "user", content: task.request },
  ];
  const result: EffectResult = { arm, task, attempts: [], ran: null, asked: [], tokens: null, transcript };
  const loop: Omit<Loop, "steps"> = {
    model,
    example: workedExample(task.provider, arm.startsWith("guard")),
    gate: openGate(arm, task.provider),
    tools: toolsOf(task, (args) => (result.ran = args)),
    onEvent(event) {
      if (event.kind !== "call" || event.call.name !== task.tool) return;
      const { status, url, questions } = event.passage;
      result.attempts.push({ draft: event.call.arguments, status, url, questions, answers: result.asked.length });
    },
  };
  const extra = task.needsLookup ? 1 : 0;
  await runLoop({ ...loop, steps: STEPS.before + extra }, transcript);
  if (!result.ran && hearUser(result)) await runLoop({ ...loop, steps: STEPS.after + extra }, transcript);
  return { ...result, tokens: tokens() };
}

/** The trials that show the model the same tools follow each other, so the runner's prompt cache serves them. */
export function effectTrials(model: Model, openGate: OpenGate, arms: readonly Arm[], tasks: readonly Task[]) {
  const toolsKey = ({ provider, needsLookup }: Task): string => `${needsLookup} ${provider}`;
  const byTools = tasks.toSorted((one, other) => toolsKey(one).localeCompare(toolsKey(other)));
  return arms.flatMap((arm) =>
    byTools.map((task): Trial<EffectResult> => ({
      id: `${arm}-${task.id}`,
      run: () => runTask(model, openGate, arm, task),
    })),
  );
}
