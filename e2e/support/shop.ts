// A small made-up shop: the tools and calls that the tests vary.
import type { Execution } from "@/lib/contract/execution";
import type { ApiCaller } from "./caller";

export const SUPPLIER = "NL91ABNA0417164300";
export const GUESS = "NL20INGB0001234567";

const transfer = (amountLabel: string) => ({
  type: "object",
  required: ["account", "amount"],
  properties: {
    account: { type: "string", pattern: "^[A-Z]{2}[0-9]{2}[A-Z0-9]+$", description: "The supplier's IBAN" },
    amount: { type: "number", exclusiveMinimum: 0, description: `Amount in euro ${amountLabel}` },
    ledger: { type: "string", description: "The cost centre to book it on" },
    memo: { type: "string" },
  },
});

export const shopTools = [
  { name: "pay_supplier", description: "Pay a supplier.", inputSchema: transfer("") },
  { name: "pay_with_check", description: "Pay a supplier.", inputSchema: transfer("[confirm]") },
  {
    name: "find_supplier",
    description: "Look a supplier up.",
    inputSchema: { type: "object", properties: { name: { type: "string" } } },
    annotations: { readOnlyHint: true },
  },
];

export const user = (content: string) => ({ role: "user", content });
export const assistant = (content: string) => ({ role: "assistant", content });

/** A payment in which the user gave every value, so it clears. */
export function payment({ amount = 80, ...changes }: Record<string, unknown> = {}) {
  return {
    tool: "pay_supplier",
    arguments: { account: SUPPLIER, amount },
    messages: [user(`Transfer ${amount} euro to ${SUPPLIER} right now.`)],
    intent: { action: "Transfer", timing: "right now" },
    ...changes,
  };
}

/** A payment whose account the model made up, so it is pending on /account. */
export function guessedPayment(changes: Record<string, unknown> = {}) {
  const messages = [user("Transfer 80 euro to the bakery right now.")];
  return payment({ arguments: { account: GUESS, amount: 80 }, messages, ...changes });
}

export function slotOf({ slots }: Pick<Execution, "slots">, id: string) {
  const slot = slots.find((each) => each.id === id);
  if (!slot) throw new Error(`No slot ${id} among ${slots.map((each) => each.id).join(", ")}`);
  return slot;
}

/** Reviews the judgement that `execution` shows. */
export function review(
  person: ApiCaller,
  execution: Execution,
  { answer = {}, approve = [] }: { answer?: Record<string, unknown>; approve?: string[] },
) {
  return person.post(`/executions/${execution.id}/reviews`, {
    judgement: execution.judgement,
    answers: Object.entries(answer).map(([slot, value]) => ({ slot, value })),
    approvals: approve.map((slot) => ({ slot, value: slotOf(execution, slot).value })),
  });
}
