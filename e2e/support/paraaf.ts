import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bodyOf, createCaller, PASSWORD, signIn, type ApiCaller } from "./caller";
import { newDatabase, runSql } from "./database";
import { freePort, runParaaf, serveParaaf, type Environment } from "./process";

interface Options {
  /** Serve the console too, which needs `npm run build`. */
  pages?: boolean;
  env?: Environment;
}

/** A real `paraaf serve` on an empty database, with nobody in it yet. */
export async function startEmptyParaaf({ pages = false, env: settings }: Options = {}) {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const dataDir = mkdtempSync(join(tmpdir(), "paraaf-test-"));
  const env: Environment = {
    PORT: `${port}`,
    PARAAF_DATA_DIR: dataDir,
    PARAAF_RATE_LIMIT: "0",
    PARAAF_API_ONLY: pages ? "0" : "1",
    ...(await newDatabase()),
    ...settings,
  };
  let server = await serveParaaf(env);
  const kill = (signal: NodeJS.Signals = "SIGKILL") => {
    server.child.kill(signal);
    return server.closed;
  };
  return {
    origin,
    dataDir,
    env,
    setupLink: /http\S+\/setup#\S+/.exec(server.output.stdout)?.[0] ?? "",
    nobody: createCaller(origin, {}),
    output: () => server.output,
    pid: () => server.child.pid!,
    cli: (args: string[], input?: string) => runParaaf(args, { env, input }),
    sql: (text: string) => runSql(env, text),
    kill,
    /** After a kill: the same port and the same data. */
    async start() {
      server = await serveParaaf(env);
    },
    async stop() {
      await kill();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}

/**
 * The same, with callers. `keys` maps a name to a role, and `people` a name to [role, ...groups]; a person's email is
 * NAME@example.com. There is always `admin`, who is signed in.
 */
export async function startParaaf<KeyName extends string = never, PersonName extends string = never>(
  options: Options & { keys?: Record<KeyName, string>; people?: Record<PersonName, string[]> } = {},
) {
  const paraaf = await startEmptyParaaf(options);
  const { origin } = paraaf;
  const token = paraaf.setupLink.split("#")[1];
  bodyOf(await paraaf.nobody.post("/setup", { token, email: "admin@example.com", password: PASSWORD }), 201);
  const admin = await signIn(origin, "admin@example.com");

  const callers: Record<string, ApiCaller> = {};
  for (const [name, role] of Object.entries(options.keys ?? {})) {
    const { key } = bodyOf(await admin.post("/keys", { name, role }), 201);
    callers[name] = createCaller(origin, { authorization: `Bearer ${key}` });
  }
  for (const [name, [role, ...groups]] of Object.entries<string[]>(options.people ?? {})) {
    const email = `${name}@example.com`.toLowerCase();
    bodyOf(await admin.post("/people", { email, password: PASSWORD, role, groups }), 201);
    callers[name] = await signIn(origin, email);
  }
  return { ...paraaf, admin, ...(callers as Record<KeyName | PersonName, ApiCaller>) };
}

export type Paraaf<KeyName extends string = never, PersonName extends string = never> = Awaited<
  ReturnType<typeof startParaaf<KeyName, PersonName>>
>;
