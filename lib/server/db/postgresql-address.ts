import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import pg from "pg";
import type { Config } from "../config";
import { sha256 } from "../hashing";
import { log } from "../log";

const CONNECTING = { connectionTimeoutMillis: 5000, keepAlive: true };

/** Node's codes for a certificate that does not verify. */
const UNVERIFIED = /CERT|^UNABLE_TO_VERIFY_LEAF_SIGNATURE$/;

/** The address may have no host, which `URL` refuses, so only its query is parsed. A null removes a parameter. */
function withParameters(url: string, changes: Record<string, string | null>): string {
  const [base = ""] = url.split("?", 1);
  const parameters = parametersOf(url);
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) parameters.delete(name);
    else parameters.set(name, value);
  }
  return `${base}?${parameters.toString()}`;
}

function parametersOf(url: string): URLSearchParams {
  return new URLSearchParams(/\?(.*)/.exec(url)?.[1]);
}

function trustingSystem(url: string): pg.ClientConfig {
  const mode = parametersOf(url).get("sslmode") ?? "verify-full";
  if (mode !== "verify-full") throw new Error(`sslrootcert=system goes with sslmode=verify-full, not with ${mode}.`);
  const file = process.env.SSL_CERT_FILE;
  const sslrootcert = file && existsSync(file) ? file : null;
  return { ...CONNECTING, connectionString: withParameters(url, { sslmode: mode, sslrootcert }) };
}

/** Null if the certificate verifies, and else why it does not. */
async function certificateFault(client: pg.Client): Promise<string | null> {
  try {
    await client.connect();
    return null;
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    if (UNVERIFIED.test(code)) return code;
    throw error;
  } finally {
    await client.end();
  }
}

/**
 * To libpq, `require` asks for encryption and no more. To the driver it asks for a verified certificate too, and an
 * install that has that must not lose it. So a server that has verified once always must: a file remembers it.
 */
async function requiring(url: string, keyFile: string): Promise<pg.ClientConfig> {
  const strict = { ...CONNECTING, connectionString: withParameters(url, { sslmode: "verify-full" }) };
  const client = new pg.Client(strict);
  const server = `${client.host}:${client.port}`;
  const pin = join(dirname(keyFile), `verified-${sha256(server).slice(0, 16)}`);
  const fault = await certificateFault(client);
  if (fault === null) {
    try {
      mkdirSync(dirname(pin), { recursive: true, mode: 0o700 });
      writeFileSync(pin, `${server}\n`);
    } catch {
      log.warn({ file: pin }, "That PostgreSQL's certificate verifies cannot be remembered. Use sslmode=verify-full");
    }
    return strict;
  }
  if (existsSync(pin)) {
    throw new Error(
      `The certificate of ${server} verified before, and does not now (${fault}). If that is meant, delete ${pin}.`,
    );
  }
  log.warn({ code: fault }, "PostgreSQL's certificate is not verified in full, as sslmode=require allows");
  return { ...CONNECTING, connectionString: withParameters(url, { uselibpqcompat: "true" }) };
}

/** How every connection to this address is made. */
export async function clientConfigOf(url: string, { keyFile }: Pick<Config, "keyFile">): Promise<pg.ClientConfig> {
  const parameters = parametersOf(url);
  if (parameters.get("sslrootcert") === "system") return trustingSystem(url);
  if (parameters.get("sslmode") === "require" && !parameters.has("uselibpqcompat")) return requiring(url, keyFile);
  return { ...CONNECTING, connectionString: url };
}
