import { once } from "node:events";
import { connect } from "node:net";
import type { MailSettings } from "@/lib/contract/notification";
import { checkedHost } from "../address-check";
import type { Attempt } from "./lease";
import { mailText, type Notice } from "./wording";

/** The socket is opened here, since nodemailer would resolve the name by itself, past the address check. */
export async function sendMail(
  server: MailSettings,
  to: string,
  notice: Notice,
  signal: AbortSignal,
): Promise<Attempt> {
  const { createTransport } = await import("nodemailer");
  const { host, port, security, from, username, password } = server;
  const connection = connect({ ...checkedHost(host), port, signal });
  // Between its opening and nodemailer's listener, an error would end the process.
  connection.on("error", () => undefined);
  try {
    await once(connection, "connect");
    const transport = createTransport({
      connection,
      host,
      port,
      secure: security === "tls",
      requireTLS: security === "starttls",
      ignoreTLS: security === "none",
      auth: username === undefined ? undefined : { user: username, pass: password },
    });
    const { response } = await transport.sendMail({
      ...mailText(notice),
      from: { name: "Paraaf", address: from },
      to: { name: "", address: to },
      // The same on each attempt, so that a mailbox can drop a second copy.
      messageId: `<${notice.id}@${from.split("@").at(-1)}>`,
      headers: { "Auto-Submitted": "auto-generated" },
    });
    return { state: "delivered", result: response ?? "Accepted" };
  } finally {
    connection.destroy();
  }
}
