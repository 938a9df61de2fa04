import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import { z } from "zod";
import { oidcEnvironmentSchema, type OidcSettings } from "./auth/oidc-settings";

export const KEY_FILE_NAME = "keys.json";

const environmentSchema = z.object({
  PORT: z.coerce.number("Expected a port number").int().min(1).max(65_535).default(3000),
  HOST: z.string().default("127.0.0.1"),
  PARAAF_URL: z
    .url({ protocol: /^https?$/, error: "Expected an http or https address", abort: true })
    .refine((url) => new URL(url).pathname === "/", "Paraaf is served from the root of its address: leave the path out")
    .optional(),
  PARAAF_DATA_DIR: z.string().default(".paraaf"),
  PARAAF_KEY_FILE: z.string().optional(),
  PARAAF_RATE_LIMIT: z.coerce.number("Expected a number of requests a second").int().min(0).default(200),
  PARAAF_PROXIES: z.coerce.number("Expected the number of proxies in front of Paraaf").int().min(0).default(0),
  PARAAF_WORKERS: z.coerce.number("Expected a number of threads").int().min(1).optional(),
  PARAAF_LOG_LEVEL: z.enum(["debug", "info", "warn", "error"]).default("info"),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "Expected a postgresql:// address; leave it out for SQLite")
    .optional(),
});

export interface Config {
  port: number;
  host: string;
  /** The public origin, with no closing slash. */
  url: string;
  dataDir: string;
  keyFile: string;
  databaseUrl: string | null;
  /** Requests a second for each key; 0 turns every limit off. */
  rateLimit: number;
  /** How many proxies stand in front, each adding to X-Forwarded-For. */
  proxies: number;
  /** The threads that judge large calls. */
  workers: number;
  logLevel: string;
  oidc: OidcSettings | null;
}

function localUrl(host: string, port: number): string {
  const reachable = host === "0.0.0.0" || host === "::" ? "127.0.0.1" : host;
  return `http://${reachable.includes(":") ? `[${reachable}]` : reachable}:${port}`;
}

function readSettings<Settings>(schema: z.ZodType<Settings>, given: object): Settings {
  const parsed = schema.safeParse(given);
  if (parsed.success) return parsed.data;
  throw new Error(parsed.error.issues.map((issue) => `${issue.path.join(".")}: ${issue.message}`).join("\n"));
}

export function readConfig(environment: Record<string, string | undefined> = process.env): Config {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value !== ""));
  const settings = readSettings(environmentSchema, given);
  const usesOidc = Object.keys(given).some((name) => name.startsWith("PARAAF_OIDC_"));
  const dataDir = resolve(settings.PARAAF_DATA_DIR);
  return {
    port: settings.PORT,
    host: settings.HOST,
    url: new URL(settings.PARAAF_URL ?? localUrl(settings.HOST, settings.PORT)).origin,
    dataDir,
    keyFile: resolve(settings.PARAAF_KEY_FILE ?? join(dataDir, KEY_FILE_NAME)),
    databaseUrl: settings.DATABASE_URL ?? null,
    rateLimit: settings.PARAAF_RATE_LIMIT,
    proxies: settings.PARAAF_PROXIES,
    workers: settings.PARAAF_WORKERS ?? Math.min(Math.max(availableParallelism() - 1, 1), 4),
    logLevel: settings.PARAAF_LOG_LEVEL,
    oidc: usesOidc ? readSettings(oidcEnvironmentSchema, given) : null,
  };
}
