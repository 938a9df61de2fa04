// An MCP server on loopback that wants OAuth, with its own authorization server. Each refresh token works once.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler } from "@modelcontextprotocol/server";

export async function startOAuthUpstream(factory) {
  const mcp = createMcpHandler(factory, { legacy: "reject" });
  const [codes, access, refresh] = [new Map(), new Set(), new Set()];
  const issued: string[] = [];

  function issue() {
    const tokens = { access_token: crypto.randomUUID(), refresh_token: crypto.randomUUID(), token_type: "Bearer" };
    access.add(tokens.access_token);
    refresh.add(tokens.refresh_token);
    issued.push(tokens.access_token, tokens.refresh_token);
    return Response.json(tokens);
  }

  const routes = {
    "/about": () => Response.json({ resource: url, authorization_servers: [origin] }),
    "/.well-known/oauth-authorization-server": () =>
      Response.json({
        issuer: origin,
        authorization_endpoint: `${origin}/authorize`,
        token_endpoint: `${origin}/token`,
        registration_endpoint: `${origin}/register`,
        response_types_supported: ["code"],
        code_challenge_methods_supported: ["S256"],
      }),
    "/register": async (request) => Response.json({ ...(await request.json()), client_id: "new" }, { status: 201 }),
    "/authorize"(request) {
      const asked = new URL(request.url).searchParams;
      const code = crypto.randomUUID();
      codes.set(code, asked.get("code_challenge"));
      return Response.redirect(`${asked.get("redirect_uri")}?code=${code}&state=${asked.get("state")}`);
    },
    async "/token"(request) {
      const form = new URLSearchParams(await request.text());
      const proof = createHash("sha256")
        .update(String(form.get("code_verifier")))
        .digest("base64url");
      const isGranted = codes.get(form.get("code")) === proof || refresh.delete(form.get("refresh_token"));
      if (isGranted && form.get("resource") === url) return issue();
      return Response.json({ error: "invalid_grant", error_description: `Refused: ${form}` }, { status: 400 });
    },
    "/mcp"(request) {
      if (access.has(request.headers.get("authorization")?.replace("Bearer ", ""))) return mcp.fetch(request);
      const headers = { "www-authenticate": `Bearer resource_metadata="${origin}/about", scope="shelves"` };
      return new Response(null, { status: 401, headers });
    },
  };
  const fetch = async (request) =>
    routes[new URL(request.url).pathname]?.(request) ?? new Response(null, { status: 404 });
  const server = createServer(toNodeHandler({ fetch }));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  const url = `${origin}/mcp`;

  function stop() {
    server.close();
    server.closeAllConnections();
  }
  return { url, access, refresh, issued, notify: mcp.notify, stop };
}
