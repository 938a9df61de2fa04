import type { DeliveryEvent, Summary } from "@/lib/contract/notification";

/** A delivery as it is sent. */
export interface Notice {
  id: string;
  event: DeliveryEvent;
  at: string;
  /** Null for a test. */
  execution: (Summary & { url: string }) | null;
}

const TEST = "This is a test from Paraaf. Notifications reach you here.";

const HAPPENED: Partial<Record<DeliveryEvent, string>> = {
  "execution.pending": "waits for a decision",
  "execution.reminder": "still waits for a decision",
  "execution.escalated": "has waited too long, and a second group may now approve it",
  "execution.cleared": "is cleared to run",
  "execution.blocked": "was blocked",
  "execution.rejected": "was rejected",
  "execution.expired": "has expired",
};

/** On one line, and with nothing that hides or reorders text. */
export function plain(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]+/gu, " ");
}

/** The name of a tool that no admin accepted is the model's text. It could be a link, which every chat would make live. */
function headline(event: DeliveryEvent, { tool, provider, agent }: Summary, quote: (name: string) => string): string {
  const call = provider === null ? "A call to an unknown tool" : quote(tool);
  return `${call} from ${quote(agent)} ${HAPPENED[event]}`;
}

function details({ status, counts, expiresAt }: Summary): string[] {
  if (status !== "pending") return [];
  const open = [
    counts.unknown > 0 && `${counts.unknown} to answer`,
    counts.unconfirmed > 0 && `${counts.unconfirmed} to approve`,
  ];
  const expiry =
    expiresAt === null ? [] : [`It expires on ${expiresAt.slice(0, 10)} at ${expiresAt.slice(11, 16)} UTC.`];
  return [`Open: ${open.filter(Boolean).join(", ")}.`, ...expiry];
}

/** Slack reads `<...>` as a mention or a link, and formats nothing inside a code span. */
function slackName(name: string): string {
  const escaped = plain(name).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  return `\`${escaped.replaceAll("`", "'")}\``;
}

export function slackText({ event, execution }: Notice): string {
  if (!execution) return TEST;
  const link = `<${execution.url}|Open it in Paraaf>`;
  return [`${headline(event, execution, slackName)}.`, ...details(execution), link].join(" ");
}

/** Plain text only, so that there is no markup for a name to break out of. */
export function mailText({ event, execution }: Notice): { subject: string; text: string } {
  if (!execution) return { subject: "A test from Paraaf", text: `${TEST}\n` };
  const what = headline(event, execution, plain);
  const lines = [
    `${what}.`,
    ...details(execution),
    "",
    execution.url,
    "",
    "The link only opens the form. It decides nothing.",
  ];
  return { subject: event === "execution.reminder" ? `Reminder: ${what}` : what, text: `${lines.join("\n")}\n` };
}
