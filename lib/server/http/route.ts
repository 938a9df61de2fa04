import type { z } from "zod";
import type { Caller, LinkHolder } from "@/lib/contract/access";
import type { App } from "../app";
import type { Permission } from "./permissions";

/** A reply whose status is not the route's usual one. */
export class Reply<Body> {
  constructor(
    readonly status: number,
    readonly body: Body,
  ) {}
}

/** A reply that is not JSON. Its chunks are sent as the client takes them. */
export class TextReply {
  constructor(
    readonly contentType: string,
    readonly chunks: Iterable<string | Buffer> | AsyncIterable<string>,
    readonly fileName?: string,
  ) {}
}

export interface Call<Admitted, Query, Body> {
  app: App;
  caller: Admitted;
  /** A segment of the path, by the name in its folder's brackets. */
  param: (name: string) => string;
  query: Query;
  body: Body;
  idempotencyKey: string | null;
  /** Fires when the client has gone. Made on demand, since few routes need one. */
  signal: () => AbortSignal;
}

type Handled<Result> = Result | Reply<Result> | TextReply;

interface Declaration<Admitted extends Caller | LinkHolder | null, Query, Body, Result> {
  summary: string;
  permission: Permission<Admitted>;
  query?: z.ZodType<Query>;
  body?: z.ZodType<Body>;
  /** The body reaches its schema as text, in one of these media types, and is not parsed as JSON. */
  bodyAsText?: string[];
  /** The route reads the Idempotency-Key header. */
  idempotent?: true;
  /** The statuses of success; the first is the usual one. */
  statuses?: [number, ...number[]];
  reply: z.ZodType<Result>;
  /** Its reply is not masked. */
  showsSecrets?: true;
  /** The media types of a TextReply. */
  replyAsText?: string[];
  handle: (call: Call<Admitted, Query, Body>) => Handled<NoInfer<Result>> | Promise<Handled<NoInfer<Result>>>;
}

export type Route = Declaration<Caller | LinkHolder | null, unknown, unknown, unknown>;

/** A request may come without a body where its schema takes none. */
export function isOptional(body: z.ZodType): boolean {
  return body.safeParse(undefined).success;
}

export const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE"] as const;
export type Method = (typeof METHODS)[number];

/** By path, such as /api/v1/executions/{id}. The build makes it from the folders in app/api. */
export type RouteTable = Record<string, Partial<Record<Method, Route>>>;

/** Declares a route: its schemas, its permission and one call. `answerRoute` does the rest. */
export function route<Admitted extends Caller | LinkHolder | null, Result, Query = undefined, Body = undefined>(
  declaration: Declaration<Admitted, Query, Body, Result>,
): Route {
  return declaration as Route;
}
