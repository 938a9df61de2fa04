import type { Server } from "@modelcontextprotocol/server";
import { serveStdio as serveEitherEra, StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { openSession, type Front, type Serve } from "../session";
import type { GatewaySettings } from "../settings";

const overStdio: Serve<Front> = (newServer, leave) => {
  let server: Server | undefined;
  const transport = new StdioServerTransport();
  const { close } = serveEitherEra(({ era }) => (server = newServer(era)), { transport });
  const { onclose } = transport;
  transport.onclose = () => {
    onclose?.();
    leave();
  };
  return { close, notify: (notification) => server?.notification(notification) };
};

/** Serves the one client on standard input and output, until it leaves or `stop` settles. */
export async function serveStdio(settings: GatewaySettings, stop: Promise<unknown>): Promise<void> {
  const session = await openSession(settings, overStdio);
  void stop.then(session.close);
  if ((await session.ended) === "upstream") throw new Error("The upstream server has stopped.");
}
