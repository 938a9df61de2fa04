import { createHash } from "node:crypto";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import type { OAuthClientInformationMixed, OAuthDiscoveryState, OAuthTokens } from "@modelcontextprotocol/client";

/** All that it takes to use an upstream, and to renew its tokens where they came from. */
export interface Login {
  tokens: OAuthTokens;
  client: OAuthClientInformationMixed;
  discovery: OAuthDiscoveryState;
  resource?: string;
}

/** By the whole address, so that no token goes to another server. Clients pass HOME on to the gateway, and little else. */
export function loginPath(url: URL): string {
  return join(homedir(), ".paraaf", "logins", `${createHash("sha256").update(url.href).digest("hex")}.json`);
}

export async function readLogin(url: URL): Promise<Login | null> {
  const path = loginPath(url);
  try {
    return JSON.parse(await readFile(path, "utf8")) as Login;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return null;
    // The parser's own message would quote the tokens.
    throw error instanceof SyntaxError ? new Error(`${path} is damaged. Log in again with paraaf mcp-login.`) : error;
  }
}

/** By a rename, since another gateway may be reading it. */
export async function saveLogin(url: URL, login: Login): Promise<void> {
  const path = loginPath(url);
  const draft = `${path}.${crypto.randomUUID()}`;
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  await writeFile(draft, JSON.stringify(login), { mode: 0o600 });
  await rename(draft, path);
}
