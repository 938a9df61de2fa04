import type { Fault, Problem } from "@/lib/contract/errors";

/** The server's refusal. `code` is the problem's, or "offline" (status 0) where no reply came. */
export class ApiError extends Error {
  override readonly name = "ApiError";
  readonly status: number;
  readonly code: string;
  readonly faults: readonly Fault[];

  constructor(problem: Pick<Problem, "status" | "code" | "detail" | "errors">) {
    super(problem.detail);
    this.status = problem.status;
    this.code = problem.code;
    this.faults = problem.errors ?? [];
  }
}

export function hasCode(error: unknown, ...codes: string[]): error is ApiError {
  return error instanceof ApiError && codes.includes(error.code);
}

/** What the server said of one field of a request, for `<Field error>`. */
export function faultAt(error: unknown, pointer: string): string | undefined {
  if (!(error instanceof ApiError)) return undefined;
  return error.faults.find((fault) => `${fault.pointer}/`.startsWith(`${pointer}/`))?.detail;
}
