import type { Execution } from "@/lib/contract/execution";

/** How a model that cannot revise a call, or quote an intent, takes a held one up again. */
export function goOn({ url, unknowns }: Execution, { seesChat }: { seesChat: boolean }): string {
  const lacksIntent = unknowns.some((slot) => slot.startsWith("intent:"));
  const sentences = [
    lacksIntent && "This tool has no field for intent, so a person fills that in.",
    !seesChat && "Paraaf cannot read this chat, so what the user answers here does not reach it.",
    `Give the user this link, where a person can decide: ${url}`,
    "Then make the same call again; it will run once.",
  ];
  // The feedback before it may end in a list.
  return `\n${sentences.filter(Boolean).join("\n")}`;
}
