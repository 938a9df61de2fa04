import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { openSession } from "../session";
import type { GatewaySettings } from "../settings";

/** Serves the one client on standard input and output, until it leaves or `stop` settles. */
export async function serveStdio(settings: GatewaySettings, stop: Promise<unknown>): Promise<void> {
  const session = await openSession(settings, new StdioServerTransport());
  // The transport does not notice that its client has gone.
  process.stdin.once("end", session.close);
  process.stdout.on("error", session.close);
  void stop.then(session.close);
  if ((await session.ended) === "upstream") throw new Error("The upstream server has stopped.");
}
