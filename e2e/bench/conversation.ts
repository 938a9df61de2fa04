import { assistant, user } from "../support/shop";

export const accountOf = (n: number) => `NL91ABNA${String(n).padStart(10, "0")}`;

const NOTE =
  "Delivers on weekdays before noon, sends its invoices by mail, and gives two per cent off for early payment.";

/** One turn of an agent's work: the user asks, the agent looks a supplier up, and the user agrees. */
export function turn(n: number, suppliers: number) {
  const found = Array.from({ length: suppliers }, (_, index) => ({
    name: `Supplier ${n}-${index}`,
    account: accountOf(n * 100 + index),
    town: "Utrecht",
    note: NOTE,
  }));
  const call = {
    id: `call_${n}`,
    type: "function",
    function: { name: "find_supplier", arguments: `{"name":"bakery ${n}"}` },
  };
  return [
    user(`The flour came this morning. Transfer € ${100 + (n % 800)}.50 to the bakery, with INV-${n} as the memo.`),
    { role: "assistant", content: null, tool_calls: [call] },
    { role: "tool", tool_call_id: call.id, content: JSON.stringify({ suppliers: found }) },
    assistant("I found the bakery among your suppliers. Shall I make the payment?"),
    user("Yes, go ahead."),
  ];
}

/** The payment that ends turn `n`. Each value has a source, so it clears. The default comes to 4 KB. */
export function paymentOf(n: number, conversation = `thread-${n}`, messages: object[] = turn(n, 16)) {
  return {
    tool: "pay_supplier",
    arguments: { account: accountOf(n * 100 + 3), amount: 100.5 + (n % 800), memo: `INV-${n}` },
    messages,
    intent: { action: "Transfer", timing: "Yes, go ahead" },
    conversation,
    user: `user-${n % 500}@example.com`,
    locale: "en-GB",
    timeZone: "Europe/Amsterdam",
  };
}
