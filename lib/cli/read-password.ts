import { createInterface } from "node:readline";

/** The first line of standard input. At a terminal, what is typed is not shown. */
export async function readPassword(): Promise<string> {
  const terminal = process.stdin.isTTY;
  if (terminal) process.stderr.write("Password: ");
  const lines = createInterface({ input: process.stdin, terminal });
  try {
    for await (const line of lines) return line;
    throw new Error("No password was given. It is read from standard input.");
  } finally {
    lines.close();
    if (terminal) process.stderr.write("\n");
  }
}
