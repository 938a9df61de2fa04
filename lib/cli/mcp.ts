import type { Command } from "commander";
import { addWaitingOptions, collect, wholeNumberUpTo } from "./agent-options";
import type { LoginOptions } from "./mcp/run-login";
import type { McpOptions } from "./mcp/run-mcp";

export function registerMcp(program: Command): void {
  const mcp = program
    .command("mcp")
    .description("put an MCP server behind Paraaf; needs PARAAF_URL and PARAAF_API_KEY")
    .usage("--provider NAME [options] (-- COMMAND... | --url URL)")
    .argument("[command...]", "the upstream server's command line, after --")
    .option("--provider <name>", "the name that its tools get in the catalogue")
    .option("--url <url>", "a Streamable HTTP upstream; log in with mcp-login, or set PARAAF_UPSTREAM_TOKEN")
    .option("--header <line>", 'for --url, such as "X-Tenant: acme"; repeatable', collect)
    .option("--port <port>", "serve Streamable HTTP in place of stdio", wholeNumberUpTo(65_535))
    .option("--host <address>", "for --port; any but loopback needs PARAAF_MCP_TOKEN (default: 127.0.0.1)")
    .option("--allow-host <name>", "for --port: another name by which clients reach it; repeatable", collect)
    .option("--project <folder>", "tell the rules whether a call's `path` is in this folder")
    .option("--conversation <name>", "for stdio: keep held calls across a restart of the gateway");
  addWaitingOptions(mcp)
    .option("--print-rules <server>", "print starter rules for filesystem or github, and stop; repeatable", collect)
    .action(async (command: string[], options: McpOptions) => {
      const { runMcp } = await import("./mcp/run-mcp");
      await runMcp(command, options);
    });

  program
    .command("mcp-login")
    .description("log in to an MCP server that uses OAuth, for `paraaf mcp --url`")
    .requiredOption("--url <url>", "the server, as it is given to `paraaf mcp`")
    .option("--header <line>", 'such as "X-Tenant: acme"; repeatable', collect)
    .option("--scope <scopes>", "what to ask for (default: what the server names)")
    .option("--client-id <id>", "a client that you registered; its secret goes in PARAAF_UPSTREAM_CLIENT_SECRET")
    .option("--port <port>", "the browser returns to http://127.0.0.1:PORT/callback", wholeNumberUpTo(65_535))
    .action(async (options: LoginOptions) => {
      const { runLogin } = await import("./mcp/run-login");
      await runLogin(options);
    });
}
