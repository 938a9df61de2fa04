import type { IncomingMessage } from "node:http";
import type { z } from "zod";
import type { Actor } from "@/lib/contract/history";
import { LIMITS } from "@/lib/contract/limits";
import { readJson } from "@/lib/formats/json/read-json";
import { callerKey } from "../turns";
import { validate } from "../validate";
import type { HttpServices } from "./services";
import { decodeBody, readBytes } from "./read-body";
import { isOptional, type Route } from "./route";
import { watchLimits } from "./watch-limits";

/** For a caller who has not said who they are. */
export const ANONYMOUS_BODY_BYTES = 16 * 2 ** 10;

/** A body of more than this takes milliseconds to parse. */
const LARGE_BYTES = 256 * 2 ** 10;

function parse(schema: z.ZodType, { bodyAsText }: Route, chunks: Buffer[]): unknown {
  const text = decodeBody(chunks);
  if (bodyAsText) return validate(schema, text, "body");
  return validate(schema, text === "" && isOptional(schema) ? undefined : readJson(text), "body");
}

/** Reads a route's body and hands it over. Until that is done, it counts toward its caller's share of the memory. */
export async function withBody<Result>(
  { app, bytes: inFlight }: HttpServices,
  route: Route,
  caller: Actor | null,
  request: IncomingMessage,
  handle: (body: unknown) => Promise<Result>,
): Promise<Result> {
  const { body: schema, bodyAsText, permission } = route;
  if (!schema) return handle(undefined);
  const key = caller ? callerKey(caller) : "anyone";
  const hold = inFlight.holdFor(key);
  try {
    const limit = permission.admits ? LIMITS.bodyBytes : ANONYMOUS_BODY_BYTES;
    const chunks = await readBytes(request, limit, {
      size: hold.growTo,
      chunk: bodyAsText ? undefined : watchLimits(),
    });
    const work = (): Promise<Result> => handle(parse(schema, route, chunks));
    const size = chunks.reduce((sum, { length }) => sum + length, 0);
    return await (size > LARGE_BYTES ? app.workers.intake.take(key, work) : work());
  } finally {
    hold.release();
  }
}
