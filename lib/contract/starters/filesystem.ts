import { IN_PROJECT, type Starter } from "./starter";

export const FILESYSTEM: Starter = {
  provider: "filesystem",
  writes: ["write_file", "edit_file", "create_directory", "move_file"],
  composed: ["/content", "/edits", "/dryRun"],
  routines: [
    { name: "files", writes: ["write_file", "edit_file", "create_directory"], when: IN_PROJECT, paths: ["/path"] },
  ],
};
