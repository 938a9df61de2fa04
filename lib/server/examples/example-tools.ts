import type { JsonObject } from "@/lib/contract/json";

const iban = { type: "string", pattern: "^[A-Z]{2}[0-9]{2}[A-Z0-9]{10,30}$" };
const euros = { type: "number", exclusiveMinimum: 0 };

function lookUp(name: string, description: string, field: string): JsonObject {
  const inputSchema = { type: "object", required: [field], properties: { [field]: { type: "string" } } };
  return { name, description, inputSchema, annotations: { readOnlyHint: true } };
}

const bank: JsonObject[] = [
  {
    name: "send_payment",
    title: "Send a payment",
    description: "Transfers money to an account in the euro area.",
    inputSchema: {
      type: "object",
      required: ["to", "amount"],
      properties: {
        to: { ...iban, title: "Payee's account", description: "The IBAN that receives the money." },
        amount: { ...euros, description: "Amount in euro." },
        from: { type: "string", title: "From account", description: "The account that pays." },
        reference: { type: "string", description: "What the payee sees on their statement." },
        notify: { type: "string", format: "email", description: "Who gets a mail once it is paid." },
        speed: { type: "string", enum: ["standard", "instant"], default: "standard" },
      },
    },
  },
  {
    name: "send_abroad",
    title: "Send a payment abroad",
    description: [
      "Transfers money to an account outside the euro area.",
      "[required] The payee is not on a sanctions list",
      "[notice] A fee of 9 euro is charged for a payment abroad",
      "[confirm] A payment abroad cannot be recalled",
    ].join("\n"),
    inputSchema: {
      type: "object",
      required: ["to", "amount"],
      properties: {
        to: { ...iban, title: "Payee's account", description: "The IBAN that receives the money." },
        amount: { ...euros, description: "Amount in euro." },
        purpose: { type: "string", description: "What the payment is for. [required]" },
      },
    },
  },
  lookUp("find_payee", "Finds a saved payee by name.", "name"),
];

const desk: JsonObject[] = [
  {
    name: "refund_item",
    title: "Refund an item",
    description: "Pays one item of an order back to the customer.",
    inputSchema: {
      type: "object",
      required: ["order_id", "item_id", "amount"],
      properties: {
        order_id: { type: "string", title: "Order" },
        item_id: { type: "string", title: "Item" },
        amount: { ...euros, description: "Amount in euro. [confirm]" },
      },
    },
  },
  {
    name: "change_email",
    title: "Change a customer's email",
    description: "Sends all future mail for an order to another address.",
    inputSchema: {
      type: "object",
      required: ["order_id", "email"],
      properties: {
        order_id: { type: "string", title: "Order" },
        email: { type: "string", format: "email", title: "New address" },
      },
    },
  },
  lookUp("get_order", "Reads an order.", "order_id"),
  lookUp("read_ticket", "Reads a support ticket.", "ticket_id"),
];

/** By provider. */
export const EXAMPLE_TOOLS: Record<string, JsonObject[]> = { "example-bank": bank, "example-desk": desk };
