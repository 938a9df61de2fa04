import { runPlan, type Plan, type Planned } from "./plan";
import { sizeOf } from "./size-of";
import type { Source } from "./view";

/** The characters that a small plan may take in: some milliseconds of work. */
const SMALL = 64 * 2 ** 10;

class TooLarge extends Error {}

export function isLarge(input: unknown): boolean {
  return sizeOf(input, SMALL) > SMALL;
}

/** How large a plan is shows only as it reads. Null if it was given up for that. */
export async function runIfSmall<Input, Result>(
  source: Source,
  plan: Plan<Input, Result>,
  input: Input,
): Promise<Planned<Result> | null> {
  let size = sizeOf(input, SMALL);
  try {
    return await runPlan(source, plan, input, (more) => {
      if ((size += more) > SMALL) throw new TooLarge();
    });
  } catch (error) {
    if (error instanceof TooLarge) return null;
    throw error;
  }
}
