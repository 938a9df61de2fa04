// A small MCP server for the gateway's tests. It lists one tool a page, and keeps count of what it sent.
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import * as mcp from "@modelcontextprotocol/sdk/types.js";

const read = (name) => ({ name, inputSchema: { type: "object" }, annotations: { readOnlyHint: true } });
const send = {
  name: "send_parcel",
  description: "Send a parcel.",
  inputSchema: {
    type: "object",
    required: ["to"],
    properties: {
      to: { type: "string" },
      kilos: { type: "number" },
      door_password: { type: "string" },
    },
  },
  outputSchema: { type: "object", properties: { to: { type: "string" } }, additionalProperties: false },
};
const tools = [send, ...["find_address", "sent", "environment", "reword", "jam", "quit"].map(read), { name: "broken" }];
const sent = [];
const json = (value) => ({ content: [{ type: "text", text: JSON.stringify(value) }] });

const capabilities = { tools: { listChanged: true }, resources: {}, prompts: {} };
const server = new Server({ name: "post-office", version: "1" }, { capabilities });
const handlers = {
  send_parcel(args) {
    sent.push(args);
    return { ...json({ to: args.to }), structuredContent: { to: args.to } };
  },
  find_address: () => json({ address: "Dorpsstraat 12" }),
  sent: () => json({ parcels: sent.map((parcel) => `parcel ${JSON.stringify(parcel)}`) }),
  environment: () => json(Object.keys(process.env)),
  async reword({ description }) {
    send.description = description;
    await server.sendToolListChanged();
    return json({});
  },
  jam: () => ({ isError: true, content: [{ type: "text", text: "Kerkplein 3" }] }),
  quit: () => process.exit(0),
};

server.setRequestHandler(mcp.ListToolsRequestSchema, ({ params }) => {
  const page = Number(params?.cursor ?? 0);
  return { tools: [tools[page]], ...(page + 1 < tools.length && { nextCursor: String(page + 1) }) };
});
let release;
server.setRequestHandler(mcp.CallToolRequestSchema, async ({ params }, { sendNotification }) => {
  // A call that asks for progress stays under way until the next call comes.
  release?.();
  const progressToken = params._meta?.progressToken;
  if (progressToken !== undefined) {
    const released = new Promise((resolve) => (release = resolve));
    await sendNotification({ method: "notifications/progress", params: { progressToken, progress: 1, total: 2 } });
    await released;
  }
  return handlers[params.name](params.arguments);
});
server.setRequestHandler(mcp.ListResourcesRequestSchema, () => ({
  resources: [{ uri: "post://rates", name: "Rates" }],
}));
server.setRequestHandler(mcp.ReadResourceRequestSchema, ({ params }) => ({
  contents: [{ uri: params.uri, text: "7 euro" }],
}));
server.setRequestHandler(mcp.GetPromptRequestSchema, ({ params }) => ({
  messages: [{ role: "user", content: { type: "text", text: `Write to ${params.arguments.name}` } }],
}));
await server.connect(new StdioServerTransport());
