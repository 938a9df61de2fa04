import type { Starter } from "./starter";

export const CLAUDE_CODE: Starter = {
  provider: "claude-code",
  writes: ["Bash", "Write", "Edit", "NotebookEdit"],
  composed: [
    ...["/command", "/description", "/timeout", "/run_in_background"],
    ...["/content", "/old_string", "/new_string", "/replace_all"],
    ...["/new_source", "/cell_id", "/cell_type", "/edit_mode"],
  ],
  ignored: ["/description"],
  seesChat: true,
};
