import type { z } from "zod";
import { ParaafError, type Fault } from "@/lib/contract/errors";
import { toPointer } from "@/lib/contract/pointer";

const FAULTS_NAMED = 20;

function faultsOf(issue: z.core.$ZodIssue): Fault[] {
  // A body that can take several forms is told what the nearest one lacks.
  if (issue.code === "invalid_union" && issue.path.length === 0 && issue.errors.length > 0) {
    return issue.errors.map((form) => form.flatMap(faultsOf)).sort((a, b) => a.length - b.length)[0] ?? [];
  }
  if (issue.code !== "unrecognized_keys") return [{ pointer: toPointer(issue.path), detail: issue.message }];
  return issue.keys.map((key) => ({
    pointer: toPointer([...issue.path, key]),
    detail: "This key is not known; check its spelling",
  }));
}

/** `what` names the thing that was given, such as "body" or "query". */
export function validate<Value>(schema: z.ZodType<Value>, value: unknown, what: string): Value {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const errors = parsed.error.issues.slice(0, FAULTS_NAMED).flatMap(faultsOf).slice(0, FAULTS_NAMED);
  const summary = errors.slice(0, 3).map(({ pointer, detail }) => (pointer ? `${pointer}: ${detail}` : detail));
  throw new ParaafError("invalid_request", `The ${what} is not valid. ${summary.join("; ")}.`, { errors });
}

/** For one field that has the right shape and still cannot be used. */
export function invalidAt(pointer: string, detail: string): ParaafError {
  return new ParaafError("invalid_request", detail, { errors: [{ pointer, detail }] });
}
