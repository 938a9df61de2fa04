import type { Starter } from "./starter";

export const FILESYSTEM: Starter = {
  provider: "filesystem",
  writes: ["write_file", "edit_file", "create_directory", "move_file"],
  composed: ["/content", "/edits", "/dryRun"],
};
