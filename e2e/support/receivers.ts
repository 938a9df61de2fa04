// Real receivers on loopback, for one test each.
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

const { SMTPServer } = createRequire(import.meta.url)("smtp-server");

export interface Received {
  path: string;
  headers: Record<string, string>;
  body: string;
  at: number;
}

/** `answer` gives the status, or nothing to leave the request hanging. */
export async function startHttpReceiver(
  answer: (count: number, response: ServerResponse) => number | undefined = () => 204,
) {
  const received: Received[] = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    received.push({ path: request.url!, headers: request.headers as Record<string, string>, body, at: Date.now() });
    const status = answer(received.length, response);
    if (status) response.writeHead(status).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    received,
    close() {
      server.close().closeAllConnections();
    },
  };
}

export const SMTP_LOGIN = { username: "paraaf", password: "the-mail-password" };

/** It wants SMTP_LOGIN, offers no TLS, and puts off the recipients in `refused`. */
export async function startSmtpReceiver() {
  const mails: { to: string; raw: string }[] = [];
  const refused = new Set<string>();
  type Done = (error: Error | null, result?: object) => void;
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: ({ password }: typeof SMTP_LOGIN, _session: unknown, done: Done) =>
      password === SMTP_LOGIN.password ? done(null, { user: "paraaf" }) : done(new Error("Wrong password")),
    onRcptTo: ({ address }: { address: string }, _session: unknown, done: Done) =>
      done(refused.has(address) ? Object.assign(new Error("Try later"), { responseCode: 451 }) : null),
    async onData(stream: NodeJS.ReadableStream, session: { envelope: { rcptTo: { address: string }[] } }, done: Done) {
      // Quoted-printable breaks long lines.
      const raw = (await text(stream)).replaceAll("=\r\n", "");
      mails.push(...session.envelope.rcptTo.map(({ address }) => ({ to: address, raw })));
      done(null);
    },
  });
  server.on("error", () => undefined);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.server.address() as AddressInfo;
  return {
    settings: { host: "127.0.0.1", port, security: "none", from: "paraaf@example.com", ...SMTP_LOGIN },
    mails,
    refused,
    close: () => server.close(),
  };
}
