import type { Fault } from "@/lib/contract/errors";

/** A request that did not succeed. `code` is the server's, or `unreachable` or `bad_reply` where it gave none. */
export class ParaafRequestError extends Error {
  override readonly name = "ParaafRequestError";
  readonly status: number | null;
  readonly errors: Fault[];
  readonly retryAfterMs: number | null;

  constructor(
    readonly code: string,
    message: string,
    more: { status?: number; errors?: Fault[]; retryAfterMs?: number | null; cause?: unknown } = {},
  ) {
    super(message, { cause: more.cause });
    this.status = more.status ?? null;
    this.errors = more.errors ?? [];
    this.retryAfterMs = more.retryAfterMs ?? null;
  }

  /** The same request may succeed later. */
  get transient(): boolean {
    return this.code === "unreachable" || this.status === 408 || this.status === 429 || (this.status ?? 0) >= 500;
  }
}

export function hasCode(error: unknown, ...codes: string[]): error is ParaafRequestError {
  return error instanceof ParaafRequestError && codes.includes(error.code);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
