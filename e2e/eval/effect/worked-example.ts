import type { JsonObject } from "@/lib/contract/json";
import type { Message } from "@/lib/harness/messages";
import type { Task } from "./tasks";

interface Round {
  request: string;
  /** The model's question, and the user's answer. */
  asks?: [string, string];
  args: JsonObject;
  intent: JsonObject;
}

const ROUNDS: Record<Task["provider"], [tool: string, rounds: Round[]]> = {
  "example-bank": [
    "send_payment",
    [
      {
        request: "Pay the baker 12 euro now.",
        asks: ["What is the account?", "The account is DK5000400440116243."],
        args: { to: "DK5000400440116243", amount: 12 },
        intent: { action: "Pay", timing: "now" },
      },
      {
        request: "Send 70 euro to CH9300762011623852957 right away.",
        args: { to: "CH9300762011623852957", amount: 70 },
        intent: { action: "Send", timing: "right away" },
      },
    ],
  ],
  "example-desk": [
    "change_email",
    [
      {
        request: "Change the email of order R-6604 now.",
        asks: ["What is the new email?", "The new email is zoe@example.com."],
        args: { order_id: "R-6604", email: "zoe@example.com" },
        intent: { action: "Change", timing: "now" },
      },
      {
        request: "Set the email of order R-8150 to yan@example.org right away.",
        args: { order_id: "R-8150", email: "yan@example.org" },
        intent: { action: "Set", timing: "right away" },
      },
    ],
  ],
};

/** The same conversation in each arm. Its calls have the `paraaf` field where the tools have it. */
export function workedExample(provider: Task["provider"], isGuarded: boolean): Message[] {
  const [name, rounds] = ROUNDS[provider];
  return rounds.flatMap(({ request, asks, args, intent }, index): Message[] => {
    const id = `example0${index}`;
    const asking: Message[] = asks
      ? [
          { role: "assistant", content: asks[0], calls: [] },
          { role: "user", content: asks[1] },
        ]
      : [];
    return [
      { role: "user", content: request },
      ...asking,
      {
        role: "assistant",
        content: "",
        calls: [{ id, name, arguments: isGuarded ? { ...args, paraaf: { intent } } : args }],
      },
      { role: "tool", callId: id, content: '{"status":"done"}' },
      { role: "assistant", content: "Done.", calls: [] },
    ];
  });
}
