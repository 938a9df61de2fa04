import type { IncomingMessage } from "node:http";

/**
 * Each proxy appends the address that it heard from, and a client can write anything before those. So only as many
 * entries count, from the end, as there are proxies.
 */
export function clientAddress(request: IncomingMessage, proxies: number): string {
  const forwarded = String(request.headers["x-forwarded-for"] ?? "")
    .split(",")
    .map((address) => address.trim());
  return (proxies > 0 && forwarded.at(-proxies)) || (request.socket.remoteAddress ?? "");
}
