import type { JsonObject } from "@/lib/contract/json";
import { callPiece, listOf, objectOf, resultPiece, textOf, unreadPieces, type Piece } from "./piece";
import { processResult } from "./process-result";

function codeInterpreter(item: JsonObject): Piece[] {
  const call = callPiece(item.id, "code_interpreter", { code: item.code ?? "" });
  const logs = listOf(item.outputs).map((output) => textOf(objectOf(output).logs));
  return logs.length > 0 ? [call, resultPiece(item.id, logs.join("\n"), item)] : [call];
}

/** An item of OpenAI's Responses API or Agents SDK that is not a message. */
export function readItem(item: JsonObject): Piece[] {
  const id = item.call_id ?? item.callId;
  switch (item.type) {
    case "function_call":
    case "custom_tool_call":
      return [callPiece(id, item.name, item.arguments ?? item.input)];
    case "shell_call":
    case "local_shell_call":
    case "apply_patch_call":
      return [callPiece(id, item.type.replace(/_call$/, ""), item.action ?? item.operation)];
    case "function_call_output":
    case "function_call_result":
    case "custom_tool_call_output":
    case "apply_patch_call_output":
    case "local_shell_call_output":
      return [resultPiece(id ?? item.id, item.output, item)];
    case "shell_call_output":
      return [processResult(id, item.output, item)];
    case "code_interpreter_call":
      return codeInterpreter(item);
    case "mcp_call":
    case "hosted_tool_call": {
      const call = callPiece(item.id, item.name, item.arguments);
      const output = item.output ?? item.error;
      return output ? [call, resultPiece(item.id, output, item)] : [call];
    }
    default:
      return unreadPieces(item);
  }
}
