import { request as requestHttp, type IncomingMessage, type OutgoingHttpHeaders } from "node:http";
import { request as requestHttps } from "node:https";
import { Webhook } from "standardwebhooks";
import { checkedHost } from "../address-check";
import type { WebhookSettings } from "../channels/webhooks";
import type { Attempt } from "./lease";
import { slackText, type Notice } from "./wording";

function attemptOf({ statusCode: status = 0, headers }: IncomingMessage): Attempt {
  const result = `HTTP ${status}`;
  if (status >= 200 && status < 300) return { state: "delivered", result };
  if (status >= 300 && status < 400) return { state: "waiting", result: `${result}: redirects are not followed` };
  // By Standard Webhooks, 410 asks the sender to stop.
  if (status === 410) return { state: "failed", result };
  return { state: "waiting", result, retryAfterSeconds: Number(headers["retry-after"]) || 0 };
}

/** Not `fetch`, which cannot be handed the addresses that were checked. The reply's body is never read. */
function post(address: string, body: string, headers: OutgoingHttpHeaders, signal: AbortSignal): Promise<Attempt> {
  const url = new URL(address);
  const options = {
    method: "POST",
    headers: { "content-type": "application/json", "user-agent": "Paraaf", ...headers },
    lookup: checkedHost(url.hostname).lookup,
    agent: false,
    signal,
  };
  return new Promise((resolve, reject) => {
    const request = (url.protocol === "https:" ? requestHttps : requestHttp)(url, options, (response) => {
      resolve(attemptOf(response));
      response.destroy();
    });
    // A reply that switches protocols closes the request with neither a response nor an error.
    request.on("close", () => reject(new Error("The connection closed with no reply")));
    request.on("error", reject).end(body);
  });
}

export function sendStandard(
  { url, secret = "" }: WebhookSettings,
  notice: Notice,
  signal: AbortSignal,
): Promise<Attempt> {
  const body = JSON.stringify({ type: notice.event, timestamp: notice.at, data: notice.execution ?? {} });
  const now = new Date();
  const headers = {
    "webhook-id": notice.id,
    "webhook-timestamp": Math.floor(now.getTime() / 1000),
    "webhook-signature": new Webhook(secret).sign(notice.id, now, body),
  };
  return post(url, body, headers, signal);
}

export function sendSlack({ url }: WebhookSettings, notice: Notice, signal: AbortSignal): Promise<Attempt> {
  return post(url, JSON.stringify({ text: slackText(notice), unfurl_links: false }), {}, signal);
}
