import { z } from "zod";

/** Every error code, with its HTTP status. Codes are stable; docs/reference/api.md gives the cure for each. */
export const ERRORS = {
  invalid_json: { status: 400, title: "The body is not JSON" },
  unauthenticated: { status: 401, title: "Not signed in" },
  forbidden: { status: 403, title: "Not allowed" },
  not_found: { status: 404, title: "Not found" },
  method_not_allowed: { status: 405, title: "Method not allowed" },
  stalled: { status: 408, title: "The body stopped coming" },
  idempotency_conflict: { status: 409, title: "The idempotency key belongs to another call" },
  not_pending: { status: 409, title: "The execution is not pending" },
  stale: { status: 409, title: "It changed since it was shown" },
  not_cleared: { status: 409, title: "The execution is not cleared" },
  too_early: { status: 409, title: "The execution is not due yet" },
  already_claimed: { status: 409, title: "The execution was already claimed" },
  not_running: { status: 409, title: "The execution is not running" },
  conflict: { status: 409, title: "The change conflicts with what is stored" },
  erased: { status: 410, title: "The content was erased" },
  too_large: { status: 413, title: "The request is too large" },
  invalid_request: { status: 422, title: "The request has the wrong shape" },
  unsafe_number: { status: 422, title: "A number cannot be read exactly" },
  duplicate_key: { status: 422, title: "A key appears twice in one object" },
  lone_surrogate: { status: 422, title: "A string is not valid Unicode" },
  limit_exceeded: { status: 422, title: "A limit is exceeded" },
  ambiguous_tool: { status: 422, title: "Several providers have this tool" },
  invalid_review: { status: 422, title: "The review cannot be applied" },
  invalid_rules: { status: 422, title: "The rules are not valid" },
  rate_limited: { status: 429, title: "Too many requests" },
  internal: { status: 500, title: "Something went wrong in the server" },
  busy: { status: 503, title: "The server has too much to do" },
  unavailable: { status: 503, title: "The database cannot be used now" },
  ledger_broken: { status: 503, title: "The ledger does not verify" },
} as const;

export type ErrorCode = keyof typeof ERRORS;

export const faultSchema = z.object({
  pointer: z.string(),
  detail: z.string(),
  slot: z.string().optional(),
  line: z.number().optional(),
  details: z
    .record(z.string(), z.union([z.string(), z.number()]))
    .optional()
    .describe("Of an answer: the `check` that it failed, `at` which pointer, and its `limit`, for a client to word"),
});
export type Fault = z.infer<typeof faultSchema>;

/** RFC 9457. */
export const problemSchema = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.number(),
    code: z.string(),
    detail: z.string(),
    errors: z.array(faultSchema).optional(),
  })
  .meta({ id: "Problem" });
export type Problem = z.infer<typeof problemSchema>;

/** The one error that use cases throw. */
export class ParaafError extends Error {
  override readonly name = "ParaafError";

  constructor(
    readonly code: ErrorCode,
    detail: string,
    readonly more: { errors?: Fault[]; retryAfterSeconds?: number } = {},
  ) {
    super(detail);
  }
}
