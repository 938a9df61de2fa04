import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";

export interface Door {
  /** The names that clients may use, beside the loopback ones. */
  allowedHosts: string[];
  /** If set, each request must carry it as a bearer token. */
  token?: string;
}

export interface Refusal {
  status: number;
  message: string;
}

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
}

function parsed(url: string): URL | null {
  return URL.canParse(url) ? new URL(url) : null;
}

function isSameSecret(a: string, b: string): boolean {
  const hash = (text: string): Buffer => createHash("sha256").update(text).digest();
  return timingSafeEqual(hash(a), hash(b));
}

/** Host and Origin keep web pages out, also those that point a name of their own at this machine. */
export function refusalFor({ host, origin, authorization }: IncomingHttpHeaders, door: Door): Refusal | null {
  const name = parsed(`http://${host ?? ""}`)?.hostname ?? "";
  if (!isLoopback(name) && !door.allowedHosts.some((allowed) => allowed.toLowerCase() === name)) {
    return { status: 403, message: "The gateway does not go by this host name. Add it with --allow-host." };
  }
  if (origin !== undefined && parsed(origin)?.host !== host?.toLowerCase()) {
    return { status: 403, message: "Requests from another origin are refused." };
  }
  if (door.token !== undefined && !isSameSecret(authorization ?? "", `Bearer ${door.token}`)) {
    return { status: 401, message: "Send the gateway's PARAAF_MCP_TOKEN as a bearer token." };
  }
  return null;
}
