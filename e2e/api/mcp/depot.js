// An MCP server that speaks 2026-07-28 only. Run as a program, it serves stdio.
import { fromJsonSchema, McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

export function depot() {
  const server = new McpServer({ name: "depot", version: "1" });
  const region = { type: "string", "x-mcp-header": "Region" };
  const definition = {
    inputSchema: fromJsonSchema({ type: "object", properties: { region } }),
    outputSchema: fromJsonSchema({ type: "array", items: { type: "string" } }),
    annotations: { readOnlyHint: true },
  };
  server.registerTool("list_shelves", definition, ({ region }) => ({
    content: [],
    structuredContent: [`${region}-1`],
  }));
  server.registerResource("hours", "depot://hours", {}, ({ href }) => ({ contents: [{ uri: href, text: "9 to 5" }] }));
  return server;
}

if (process.argv[2] === "--stdio") serveStdio(depot, { legacy: "reject" });
