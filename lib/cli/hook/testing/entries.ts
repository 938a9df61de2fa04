// Lines of a Claude Code transcript.
export const typed = (content: unknown, more = {}) => ({ type: "user", message: { role: "user", content }, ...more });

export const used = (id: string, name: string, input = {}, more = {}) => ({
  type: "assistant",
  message: { role: "assistant", content: [{ type: "tool_use", id, name, input }] },
  ...more,
});

export const got = (id: string, content: unknown, { is_error = false, ...more }: Record<string, unknown> = {}) =>
  typed([{ type: "tool_result", tool_use_id: id, content, is_error }], more);

export const asLines = (entries: object[]) => entries.map((entry) => `${JSON.stringify(entry)}\n`).join("");
