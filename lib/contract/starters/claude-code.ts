import { IN_PROJECT, type Starter } from "./starter";

/** Commands that look, stage files or run the tests. A test runner takes names, and only a few harmless flags. */
const ROUTINE_COMMANDS = [
  "git (status|diff|log|show|add)( .*)?",
  "(ls|pwd|cat|head|tail|wc|grep)( .*)?",
  "cd [^ -][^ ]*",
  "((npm|pnpm|yarn)( run)? test|pytest|go test|cargo test)( (--|-[qvxkt]|[^ -][^ ]*))*",
];

/** With this, a command that only looks would overwrite a file. */
const WRITES_A_FILE = "^git .*--output";

const SHELLS = ["Bash", "Monitor", "PowerShell"];

export const CLAUDE_CODE: Starter = {
  provider: "claude-code",
  writes: [...SHELLS, "Write", "Edit", "NotebookEdit"],
  composed: [
    ...["/command", "/description", "/timeout", "/timeout_ms", "/run_in_background"],
    ...["/content", "/old_string", "/new_string", "/replace_all"],
    ...["/new_source", "/cell_id", "/cell_type", "/edit_mode"],
  ],
  ignored: ["/description", "/timeout"],
  repeatable: SHELLS,
  routines: [
    {
      name: "files",
      writes: ["Write", "Edit", "NotebookEdit"],
      when: IN_PROJECT,
      paths: ["/file_path", "/notebook_path"],
    },
    {
      name: "commands",
      writes: ["Bash", "Monitor"],
      when: `${IN_PROJECT} && state.commands.all(c, c.matches('^(${ROUTINE_COMMANDS.join("|")})$') && !c.matches('${WRITES_A_FILE}'))`,
    },
  ],
};
