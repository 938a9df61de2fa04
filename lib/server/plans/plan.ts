import { ParaafError } from "@/lib/contract/errors";
import { openView, type Source, type Trace, type View } from "./view";

export type PlanName = "submit" | "call" | "revise" | "review" | "claim" | "rejudge" | "hold" | "consent" | "replay";

/**
 * The part of a use case that gathers and judges. It may be run several times, and on another thread: its input and
 * its result are plain data, and it has no effect but on its view.
 */
export interface Plan<Input, Result> {
  name: PlanName;
  run: (view: View, input: Input) => Promise<Result>;
}

/** A `ParaafError` as plain data. */
export type Refusal = ConstructorParameters<typeof ParaafError>;

export function toRefusal({ code, message, more }: ParaafError): Refusal {
  return [code, message, more];
}

export type Planned<Result> = { trace: Trace } & ({ result: Result } | { refusal: Refusal });

export async function runPlan<Input, Result>(
  source: Source,
  plan: Plan<Input, Result>,
  input: Input,
  weigh: (size: number) => void = () => undefined,
): Promise<Planned<Result>> {
  const view = await openView(source, weigh);
  try {
    return { trace: view.trace, result: await plan.run(view, input) };
  } catch (error) {
    if (error instanceof ParaafError) return { trace: view.trace, refusal: toRefusal(error) };
    throw error;
  }
}
