import { toJson, type Template } from "./chatml";
import { functionOf } from "./model";
import { CALL_OPENS } from "./read-calls";

// The model was trained on exactly these words and this spacing.
const DEFAULT_SYSTEM = "You are Qwen, created by Alibaba Cloud. You are a helpful assistant.";
const BEFORE_TOOLS = [
  "# Tools",
  "You may call one or more functions to assist with the user query.",
  "You are provided with function signatures within <tools></tools> XML tags:\n<tools>",
].join("\n\n");
const AFTER_TOOLS = [
  "</tools>\n",
  "For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:",
  '<tool_call>\n{"name": <function-name>, "arguments": <args-json-object>}\n</tool_call>',
].join("\n");

/** The Qwen 2.5 chat template. */
export const QWEN: Template = {
  system(given = DEFAULT_SYSTEM, tools) {
    if (tools.length === 0) return given;
    const signatures = tools.map((tool) => toJson(functionOf(tool)));
    return [`${given}\n\n${BEFORE_TOOLS}`, ...signatures, AFTER_TOOLS].join("\n");
  },
  calls: (written) => written.map((call) => `${CALL_OPENS}\n${call}\n</tool_call>`).join("\n"),
  // A result may quote the model, so none may close its own tag.
  result: (content) =>
    `<tool_response>\n${content.replaceAll("</tool_response>", "< /tool_response>")}\n</tool_response>`,
  callOpens: `${CALL_OPENS}\n`,
};
