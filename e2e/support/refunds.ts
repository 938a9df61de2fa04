// Refunds under rules, for the tests of what an auditor sees.
import { bodyOf, type ApiCaller } from "./caller";
import { review, shopTools, user } from "./shop";

export const refundTool = {
  name: "refund_order",
  description: "Refund an order.",
  inputSchema: {
    type: "object",
    required: ["order", "amount"],
    properties: {
      order: { type: "string" },
      amount: { type: "number" },
      items: { type: "array", items: { type: "object", properties: { sku: { type: "string" } } } },
      note: { type: "string" },
    },
  },
};

export const REFUND_RULES = `rules:
  - { id: no-fortune, tool: refund_order, when: "args.amount > 50000", deny: Nobody refunds this much }
  - { id: large-refund, tool: refund_order, when: "args.amount > 500", confirm: call, by: finance, approvals: 2, because: Two people sign above 500 }
  - { id: free-note, tool: refund_order, waive: [/note] }
`;

/** The user gave the order and the amount; `extra` arguments are the model's own. */
export function refund(order: string, amount: number, extra: object = {}) {
  return {
    tool: "refund_order",
    arguments: { order, amount, ...extra },
    messages: [user(`Refund ${amount} euro on order ${order} right now.`)],
    intent: { action: "Refund", timing: "right now" },
  };
}

export async function setUpRefunds(admin: ApiCaller) {
  bodyOf(await admin.put("/providers/shop/tools", { tools: [refundTool, ...shopTools] }));
  bodyOf(await admin.put("/rules", REFUND_RULES));
}

/** A refund of 900 that each of `approvers` signs, and that then runs. Gives its id. */
export async function signedRefund(agent: ApiCaller, approvers: ApiCaller[], order: string): Promise<string> {
  let execution = bodyOf(await agent.post("/executions", { ...refund(order, 900), user: "sam@example.com" }), 201);
  for (const person of approvers) {
    execution = bodyOf(await review(person, execution, { approve: ["confirm:large-refund"] }));
  }
  bodyOf(await agent.post(`/executions/${execution.id}/claim`));
  bodyOf(await agent.post(`/executions/${execution.id}/outcome`, { status: "succeeded" }));
  return execution.id;
}
