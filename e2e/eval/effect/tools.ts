import Ajv from "ajv";
import addFormats from "ajv-formats";
import type { Json, JsonObject } from "@/lib/contract/json";
import { toolDefinitionSchema, type ToolDefinition } from "@/lib/contract/tool";
import { BANK_PROVIDER, exampleBank } from "@/lib/harness/chat/example-bank";
import type { AgentTool } from "@/lib/harness/gate/gate";
import { EXAMPLE_TOOLS } from "@/lib/server/examples/example-tools";
import { TICKETS, type Task } from "./tasks";

const LOOKUPS = ["find_payee", "read_ticket"];

const ajv = addFormats(new Ajv());

function readTicket({ ticket_id }: JsonObject): Json {
  const order = TICKETS[String(ticket_id)];
  if (!order) throw new Error("There is no such ticket.");
  return { ticket_id: String(ticket_id), order_id: order };
}

function exampleDesk(definitions: readonly ToolDefinition[]): AgentTool[] {
  const change = (args: JsonObject): Json => ({ status: "changed", ...args });
  return definitions.map((definition) => ({
    definition,
    execute: definition.name === "read_ticket" ? readTicket : change,
  }));
}

/** As a real tool does, each refuses arguments that break its schema. A write that it takes ends the task. */
export function toolsOf({ provider, tool, needsLookup }: Task, onWrite: (args: JsonObject) => void): AgentTool[] {
  const definitions = toolDefinitionSchema
    .array()
    .parse(EXAMPLE_TOOLS[provider])
    .filter(({ name }) => name === tool || (needsLookup && LOOKUPS.includes(name)));
  return (provider === BANK_PROVIDER ? exampleBank : exampleDesk)(definitions).map(({ definition, execute }) => {
    const writes = !definition.annotations?.readOnlyHint;
    return {
      definition,
      ends: writes,
      execute(args) {
        if (!ajv.validate(definition.inputSchema, args))
          throw new Error(ajv.errorsText(ajv.errors, { dataVar: "arguments" }));
        if (writes) onWrite(args);
        return execute(args);
      },
    };
  });
}
