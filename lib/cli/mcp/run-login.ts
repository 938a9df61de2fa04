import { reasonOf } from "@/lib/mcp/upstream/connect-upstream";
import { logIn } from "@/lib/mcp/upstream/log-in";
import { loginPath } from "@/lib/mcp/upstream/login-file";
import { printable } from "../check/printable";
import { httpUpstream } from "./http-upstream";

export interface LoginOptions {
  url: string;
  header?: string[];
  port?: number;
  scope?: string;
  clientId?: string;
}

export async function runLogin({ url, header, port = 0, scope, clientId }: LoginOptions): Promise<void> {
  const upstream = httpUpstream(url, header);
  const secret = process.env.PARAAF_UPSTREAM_CLIENT_SECRET?.trim() || undefined;
  const client = clientId === undefined ? undefined : { client_id: clientId, client_secret: secret };
  const show = (address: URL): void => console.log(`Open this address in a browser on this machine:\n${address.href}`);
  try {
    await logIn({ ...upstream, port, scope, client, show });
  } catch (error) {
    throw new Error(`The login at ${upstream.url.origin} failed: ${printable(reasonOf(error))}`, { cause: error });
  }
  console.log(`Logged in. The tokens are in ${loginPath(upstream.url)}; delete that file to log out.`);
}
