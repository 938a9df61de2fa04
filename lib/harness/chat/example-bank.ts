import type { Json, JsonObject } from "@/lib/contract/json";
import type { ToolDefinition } from "@/lib/contract/tool";
import type { AgentTool } from "../gate/gate";

export const BANK_PROVIDER = "example-bank";

const PAYEES = [
  { name: "Plumber", iban: "NL02ABNA0123456789" },
  { name: "Landlord", iban: "NL91ABNA0417164300" },
];

function findPayee({ name }: JsonObject): Json {
  const wanted = typeof name === "string" ? name.toLowerCase() : "";
  const payee = PAYEES.find((saved) => wanted.includes(saved.name.toLowerCase()));
  if (!payee) throw new Error("No saved payee has that name. Ask the user for the account.");
  return payee;
}

/** A bank that moves no money: it knows two payees, and numbers the payments that it is given. */
export function exampleBank(definitions: readonly ToolDefinition[]): AgentTool[] {
  let payments = 0;
  const pay = (args: JsonObject): Json => ({ payment: `P-${++payments}`, status: "sent", ...args });
  return definitions.map((definition) => ({ definition, execute: definition.name === "find_payee" ? findPayee : pay }));
}
