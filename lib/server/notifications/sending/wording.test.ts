import { expect, test } from "vitest";
import { mailText, slackText, type Notice } from "./wording";

const URL = "https://paraaf.example.com/executions/exe_1";

function notice(tool: string, provider: string | null = "shop"): Notice {
  const counts = { unknown: 2, unconfirmed: 1, unmet: 0 };
  const times = { notBefore: null, expiresAt: "2030-01-02T03:04:05.000Z" };
  const execution = {
    id: "exe_1",
    url: URL,
    status: "pending" as const,
    tool,
    provider,
    agent: "bot",
    judgement: 1,
    counts,
    ...times,
  };
  return { id: "msg_1", event: "execution.pending", at: "2030-01-01T03:04:05.000Z", execution };
}

test("a Slack text has the tool, the counts, the expiry and the link", () => {
  expect(slackText(notice("pay"))).toBe(
    `\`pay\` from \`bot\` waits for a decision. Open: 2 to answer, 1 to approve. It expires on 2030-01-02 at 03:04 UTC. <${URL}|Open it in Paraaf>`,
  );
});

test("a name can neither mention, link nor format in Slack", () => {
  expect(slackText(notice("a`\n<!channel> & <https://example.com|*b*>"))).toContain(
    "`a' &lt;!channel&gt; &amp; &lt;https://example.com|*b*&gt;` from",
  );
});

test("a name stays on one line of a mail, in its own direction", () => {
  expect(mailText(notice("pay\r\nBcc: x@example.com\u202E")).subject).toBe(
    "pay Bcc: x@example.com  from bot waits for a decision",
  );
});

test("a tool's name that only the model gave is left out", () => {
  expect(slackText(notice("example.com/sign-in", null))).toMatch(/^A call to an unknown tool from `bot`/);
});
