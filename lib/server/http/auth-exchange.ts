import type { IncomingMessage, ServerResponse } from "node:http";
import type { z } from "zod";
import { readJson } from "@/lib/formats/json/read-json";
import type { App } from "../app";
import { validate } from "../validate";
import { decodeBody, readBytes } from "./read-body";
import { sendJson } from "./send";
import { ANONYMOUS_BODY_BYTES } from "./with-body";

export async function readAuthBody<Body>(request: IncomingMessage, schema: z.ZodType<Body>): Promise<Body> {
  return validate(schema, readJson(decodeBody(await readBytes(request, ANONYMOUS_BODY_BYTES))), "body");
}

/** A request to better-auth, which gets nothing of the client's but its cookies. With no body it is a GET. */
export function authRequest({ config }: App, request: IncomingMessage, path: string, body?: object): Request {
  const headers = { "content-type": "application/json", origin: config.url, cookie: request.headers.cookie ?? "" };
  const content = body && { method: "POST", body: JSON.stringify(body) };
  return new Request(`${config.url}/api/auth${path}`, { headers, ...content });
}

export async function sendAuthReply(response: ServerResponse, reply: Response): Promise<void> {
  sendJson(response, reply.status, await reply.json(), { "set-cookie": reply.headers.getSetCookie() });
}
