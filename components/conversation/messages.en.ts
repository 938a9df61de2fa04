export const en = {
  title: "Conversation",
  none: "No conversation",
  noneDetail: "The agent sent no messages, so no value can come from the user’s words or a tool’s result.",
  earlier: "Show earlier messages",
  moreFields: "+{count} more",
  onlyOne: "(the only one there)",
  lastExchange: "What was said last",
  kinds: {
    user: "User",
    assistant: "Assistant",
    system: "System text",
    call: "Call",
    result: "Result",
    error: "Error",
    other: "Other",
  },
};
