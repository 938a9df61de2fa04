import { toJson, type Template } from "./chatml";
import { functionOf } from "./model";
import { CALL_OPENS } from "./read-calls";

// The model was trained on these words, which its model card gives.
const DEFAULT_SYSTEM = "You are a helpful AI assistant named SmolLM, trained by Hugging Face";
const BEFORE_TOOLS = [
  "You are an expert in composing functions. You are given a question and a set of possible functions. ",
  "Based on the question, you will need to make one or more function/tool calls to achieve the purpose. ",
  "If none of the functions can be used, point it out and refuse to answer. ",
  "If the given question lacks the parameters required by the function, also point it out.\n",
  "You have access to the following tools:",
].join("\n");
const AFTER_TOOLS = [
  "The output MUST strictly adhere to the following format, and NO other text MUST be included.",
  "The example format is as follows. Please make sure the parameter type is correct. If no function call is needed, please make the tool calls an empty list '[]'.",
  "<tool_call>[",
  '{"name": "func_name1", "arguments": {"argument1": "value1", "argument2": "value2"}},',
  "... (more tool calls as required)",
  "]</tool_call>",
].join("\n");

/** SmolLM2's chat template has no place for tools or calls. They go in the text, with all calls in one list. */
export const SMOLLM2: Template = {
  system(given, tools) {
    if (tools.length === 0) return given ?? DEFAULT_SYSTEM;
    const offer = `${BEFORE_TOOLS}\n<tools>${toJson(tools.map(functionOf))}</tools>\n\n${AFTER_TOOLS}`;
    return given === undefined ? offer : `${offer}\n\n${given}`;
  },
  calls: (written) => `${CALL_OPENS}[${written.join(", ")}]</tool_call>`,
  // It was trained on no tag for results. Given one, it answers in that tag, with a result that it makes up.
  result: (content) => `The tool answered: ${content}`,
  callOpens: `${CALL_OPENS}[`,
};
