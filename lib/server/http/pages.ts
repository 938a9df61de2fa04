import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import type { IncomingMessage, Server, ServerResponse } from "node:http";
import { join } from "node:path";
import type { Config } from "../config";
import { PROJECT_ROOT } from "../project-root";

export type PageHandler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** Scripts run only by nonce. Styles may be inline, because React and the editor position things that way. */
function securityPolicy(nonce: string, dev: boolean): string {
  return [
    "default-src 'none'",
    `script-src 'nonce-${nonce}' 'strict-dynamic'${dev ? " 'unsafe-eval'" : ""}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "font-src 'self'",
    "connect-src 'self'",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}

export async function preparePages(config: Config, httpServer: Server, dev: boolean): Promise<PageHandler> {
  if (!dev && !existsSync(join(PROJECT_ROOT, ".next/BUILD_ID"))) {
    throw new Error("The console has not been built. Run `npm run build`, or serve with --api-only.");
  }
  Object.assign(process.env, { NEXT_TELEMETRY_DISABLED: "1", NODE_ENV: dev ? "development" : "production" });
  const { default: next } = await import("next");
  const pages = next({ dev, dir: PROJECT_ROOT, hostname: config.host, port: config.port, httpServer });
  await pages.prepare();
  const handle = pages.getRequestHandler();

  return (request, response) => {
    const policy = securityPolicy(randomBytes(16).toString("base64"), dev);
    // Next takes the nonce for its scripts from the request.
    request.headers["content-security-policy"] = policy;
    response.setHeader("content-security-policy", policy);
    response.setHeader("x-frame-options", "DENY");
    response.setHeader("x-content-type-options", "nosniff");
    response.setHeader("referrer-policy", "same-origin");
    return handle(request, response);
  };
}
