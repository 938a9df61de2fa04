import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { bodyOf, cookiesOf, createCaller, PASSWORD, postAuth, postSignIn, signIn } from "../support/caller";
import { claimsOf, createProvider, type Provider, type Visitor } from "../support/oidc-provider";
import { startEmptyParaaf } from "../support/paraaf";
import { freePort, serveParaaf } from "../support/process";
import { until } from "../support/until";

// The tests of this file are one story, on one server.
let provider: Provider;
let paraaf: Awaited<ReturnType<typeof startEmptyParaaf>>;
beforeAll(async () => {
  provider = await createProvider();
  paraaf = await startEmptyParaaf({ env: provider.env });
});
afterAll(async () => {
  provider.stop();
  await paraaf.stop();
});

const start = (body = {}) => postAuth(paraaf.origin, "/sign-in/oidc", body);

async function visitProvider(visitor: Visitor, returnTo?: string) {
  provider.expectVisitor(visitor);
  const started = await start({ returnTo });
  const redirect = await fetch((await started.json()).url, { redirect: "manual" });
  return { callback: redirect.headers.get("location")!, cookie: cookiesOf(started) };
}

async function comeBack({ callback, cookie }: { callback: string; cookie: string }) {
  const reply = await fetch(callback, { redirect: "manual", headers: { cookie } });
  const caller = createCaller(paraaf.origin, { cookie: cookiesOf(reply), origin: paraaf.origin });
  return { ...caller, location: reply.headers.get("location") };
}

const signInWith = async (claims: Visitor["claims"], more?: Partial<Visitor>) =>
  comeBack(await visitProvider({ claims, ...more }));
const meOf = async (...visitor: Parameters<typeof signInWith>) =>
  bodyOf(await (await signInWith(...visitor)).get("/me"));
const entries = () => paraaf.sql('SELECT kind FROM "LedgerEntry" ORDER BY seq');

async function expectRefusal(refusal: string, attempt: () => ReturnType<typeof comeBack>) {
  const before = await entries();
  const visitor = await attempt();
  expect(visitor.location).toBe(`/sign-in?error=${refusal}`);
  bodyOf(await visitor.get("/me"), 401);
  expect(await entries()).toEqual(before);
}

test("while the provider is down passwords work, and once it is up so does it", async () => {
  await paraaf.cli(["users", "add", "--email", "local@example.com", "--role", "auditor"], PASSWORD);
  expect((await start()).status).toBe(503);
  await until(async () => paraaf.output().stderr.includes("openid-configuration cannot be reached"));
  bodyOf(await (await signIn(paraaf.origin, "local@example.com")).get("/me"));
  await provider.start();
  expect((await start()).status).toBe(200);
});

test("behind TLS the cookies are Secure, and a provider that names another issuer is not used", async () => {
  const PARAAF_URL = "https://paraaf.example.com";
  const PARAAF_OIDC_ISSUER = `${provider.env.PARAAF_OIDC_ISSUER}/`;
  const port = `${await freePort()}`;
  const other = await serveParaaf({ ...paraaf.env, PORT: port, PARAAF_URL, PARAAF_OIDC_ISSUER });
  onTestFinished(() => void other.child.kill("SIGKILL"));
  const post = (path: string, body: object) => postAuth(`http://127.0.0.1:${port}`, path, body, { origin: PARAAF_URL });
  const signedIn = await post("/sign-in/email", { email: "local@example.com", password: PASSWORD });
  expect(signedIn.headers.get("set-cookie")).toMatch(/HttpOnly; Secure; SameSite=Lax/);
  expect((await post("/sign-in/oidc", {})).status).toBe(503);
  await until(async () => other.output.stderr.includes("but the provider calls itself"));
});

test("the first admin may come from the provider, is not lost to it, and the link stays dead", async () => {
  expect(bodyOf(await paraaf.nobody.get("/setup"))).toEqual({ needed: true, oidc: "Example ID" });
  expect(await meOf(claimsOf("ada", "support", "admins"))).toMatchObject({ name: "ada@example.com", role: "admin" });
  await expectRefusal("last_admin", () => signInWith(claimsOf("ada", "support")));
  await expectRefusal("no_role", () => signInWith(claimsOf("ada")));
  const late = { token: paraaf.setupLink.split("#")[1], email: "late@example.com", password: PASSWORD };
  bodyOf(await paraaf.nobody.post("/setup", late), 409, "conflict");
});

test("role and groups follow the claims at each sign-in, with an entry only for a change", async () => {
  const before = (await entries()).length;
  const first = await signInWith(claimsOf("olga", "support", "Finance Team", "Unmapped"));
  expect(bodyOf(await first.get("/me"))).toMatchObject({ role: "operator", groups: ["finance"] });
  await signInWith(claimsOf("olga", "Finance Team", "support"));
  await signInWith({ ...claimsOf("olga", "audit"), email: "renamed@example.com" });
  expect(bodyOf(await first.get("/me"))).toMatchObject({ name: "olga@example.com", role: "auditor", groups: [] });
  const kinds = (await entries()).slice(before).map(({ kind }) => kind);
  expect(kinds).toEqual(["person.added", "person.linked", "person.changed"]);

  await expectRefusal("no_role", () => signInWith(claimsOf("olga", "Finance Team")));
  bodyOf(await first.get("/me"), 401);
});

test("claims that only the userinfo has are read, if it is of the same subject", async () => {
  const { sub, ...userinfo } = claimsOf("uma", "support");
  await expectRefusal("failed", () => signInWith({ sub }, { userinfo: { ...userinfo, sub: "another" } }));
  expect(await meOf({ sub }, { userinfo })).toMatchObject({ name: "uma@example.com", role: "operator" });
});

test("a disabled person stays out", async () => {
  const { id } = await meOf(claimsOf("dirk", "support"));
  bodyOf(await (await signInWith(claimsOf("ada", "admins"))).patch(`/people/${id}`, { disabled: true }));
  await expectRefusal("disabled", () => signInWith(claimsOf("dirk", "admins")));
});

test("only a verified email joins an existing person, and only once", async () => {
  const claims = claimsOf("local", "support");
  const unstated = { ...claims, email_verified: undefined };
  for (const email_verified of [false, "false", undefined])
    await expectRefusal("unverified_email", () => signInWith({ ...claims, email_verified }));
  const userinfo = { email: "other@example.com", email_verified: true };
  await expectRefusal("unverified_email", () => signInWith(unstated, { userinfo }));

  const { id } = bodyOf(await (await signIn(paraaf.origin, "local@example.com")).get("/me"));
  expect(await meOf({ ...claims, email: "Local@Example.com" })).toMatchObject({ id, role: "operator" });
  await expectRefusal("email_taken", () => signInWith({ ...claims, sub: "a-successor" }));
});

async function addWithPassword(name: string) {
  const admin = await signInWith(claimsOf("ada", "admins"));
  const email = `${name}@example.com`;
  bodyOf(await admin.post("/people", { email, role: "auditor", password: PASSWORD, groups: ["finance"] }), 201);
  return signIn(paraaf.origin, email);
}

const fromEntra = (name: string, more: object) => ({ sub: `sub-${name}`, email: `${name}@example.com`, ...more });

test("Entra ID joins a person with a password once it vouches for the address's domain", async () => {
  const { id } = bodyOf(await (await addWithPassword("eva")).get("/me"));
  const eva = (more: object) => fromEntra("eva", { groups: ["support"], ...more });
  await expectRefusal("unverified_email", () => signInWith(eva({})));
  await expectRefusal("unverified_email", () => signInWith(eva({ xms_edov: false })));
  const userinfo = { email: "eva@example.com" };
  await expectRefusal("unverified_email", () => signInWith(eva({ email: undefined, xms_edov: true }), { userinfo }));
  expect(await meOf(eva({ xms_edov: true }))).toMatchObject({ id, role: "operator" });
});

test("a newcomer's address is marked until the provider vouches for it", async () => {
  const admin = await signInWith(claimsOf("ada", "admins"));
  const isMarkedAfter = async (more: object) => {
    const { id } = await meOf(fromEntra("finn", { groups: ["support"], ...more }));
    return bodyOf(await admin.get("/people")).items.find((person) => person.id === id).unverified ?? false;
  };
  expect(await isMarkedAfter({})).toBe(true);
  expect(await isMarkedAfter({ email: "other@example.com", xms_edov: true })).toBe(true);
  expect(await isMarkedAfter({ xms_edov: true })).toBe(false);
});

test.each([{ _claim_names: { groups: "src1" } }, { hasgroups: true }])(
  "Entra ID's marker %j is named, and takes nothing away",
  async (marker) => {
    const before = await signInWith(claimsOf("gus", "support", "Finance Team"));
    await expectRefusal("too_many_groups", () => signInWith(fromEntra("gus", { xms_edov: true, ...marker })));
    expect(bodyOf(await before.get("/me"))).toMatchObject({ role: "operator", groups: ["finance"] });
  },
);

test("where the provider vouches for nothing, a person connects their own account with their password", async () => {
  const hana = await addWithPassword("hana");
  const begin = (currentPassword: string) =>
    postAuth(paraaf.origin, "/connect/oidc", { currentPassword }, hana.credentials);
  async function connect(claims: Visitor["claims"]) {
    provider.expectVisitor({ claims });
    const started = await begin(PASSWORD);
    const redirect = await fetch((await started.json()).url, { redirect: "manual" });
    const cookie = `${cookiesOf(started)}; ${hana.credentials.cookie}`;
    return (await comeBack({ callback: redirect.headers.get("location")!, cookie })).location;
  }
  const claims = { ...claimsOf("hana", "support"), email_verified: false };
  expect(bodyOf(await hana.get("/me/account")).connectTo).toBe("Example ID");
  expect((await begin("a guess")).status).toBe(422);
  expect((await start({ connecting: "a-session" })).status).toBe(422);
  for (const other of [
    { ...claims, email: "admin@example.com" },
    { ...claims, sub: "sub-ada" },
  ])
    expect(await connect(other)).toBe("/settings/account?error=other_email");
  await expectRefusal("unverified_email", () => signInWith(claims));

  expect(await connect(claims)).toBe(`${paraaf.origin}/settings/account`);
  expect(await meOf(claims)).toEqual(bodyOf(await hana.get("/me")));
  expect(bodyOf(await hana.get("/me/account"))).toEqual({ hasPassword: true });
});

test("with no groups, as from Google, a domain lets in those whom an admin has added, with their rights", async () => {
  const port = `${await freePort()}`;
  const google = {
    PARAAF_OIDC_ROLES_CLAIM: "hd",
    PARAAF_OIDC_ROLES: '{"example.com":"console"}',
    PARAAF_OIDC_GROUPS: "",
  };
  const other = await serveParaaf({ ...paraaf.env, ...google, PORT: port, PARAAF_URL: paraaf.origin });
  onTestFinished(() => void other.child.kill("SIGKILL"));
  async function signInThere(hd?: string) {
    const visit = await visitProvider({ claims: { ...claimsOf("gina"), groups: undefined, hd } });
    return comeBack({ ...visit, callback: Object.assign(new URL(visit.callback), { port }).href });
  }
  await expectRefusal("no_role", () => signInThere("example.com"));
  const gina = { email: "gina@example.com", role: "auditor", groups: ["legal"] };
  bodyOf(await (await signInWith(claimsOf("ada", "admins"))).post("/people", gina), 201);
  await expectRefusal("no_role", () => signInThere());
  expect(bodyOf(await (await signInThere("example.com")).get("/me"))).toMatchObject({
    role: "auditor",
    groups: ["legal"],
  });
});

test("Okta's thin token, which leaves the groups and the verification to the userinfo, joins a person", async () => {
  const { id } = bodyOf(await (await addWithPassword("otto")).get("/me"));
  const userinfo = claimsOf("otto", "support", "Finance Team");
  const me = await meOf({ sub: userinfo.sub, email: userinfo.email }, { userinfo });
  expect(me).toMatchObject({ id, role: "operator", groups: ["finance"] });
});

const nina = claimsOf("nina", "support");
test.each<[string, string, Visitor]>([
  ["no mapped role", "no_role", { claims: claimsOf("nina", "admin", "__proto__") }],
  ["no email", "no_email", { claims: { ...nina, email: undefined } }],
  ["an unverified email", "unverified_email", { claims: { ...nina, email_verified: false } }],
  ["a refusal at the provider", "declined", { claims: nina, fault: "declines" }],
  ["a wrong signature", "failed", { claims: nina, fault: "signs with another key" }],
  ["no ID token", "failed", { claims: nina, userinfo: nina, fault: "gives no ID token" }],
  ["another client's token", "failed", { claims: { ...nina, aud: "another" } }],
  ["another issuer's token", "failed", { claims: { ...nina, iss: "https://other.example" } }],
  ["another sign-in's token", "failed", { claims: { ...nina, nonce: "another" } }],
])("%s makes no person and no session", (_, refusal, { claims, ...more }) =>
  expectRefusal(refusal, () => signInWith(claims, more)),
);

test("a callback works once, in the browser that began, and leads only to the console", async () => {
  const visit = await visitProvider({ claims: nina }, "/executions/exe_1?view=all");
  await expectRefusal("expired", () => comeBack({ ...visit, cookie: "" }));
  expect((await comeBack(visit)).location).toBe(`${paraaf.origin}/executions/exe_1?view=all`);
  await expectRefusal("failed", () => comeBack(visit));
  for (const elsewhere of ["https://other.example/", "//other.example", "/\\other.example", "http://"])
    expect((await comeBack(await visitProvider({ claims: nina }, elsewhere))).location).toBe(`${paraaf.origin}/`);
});

test("a person from the provider has no password until the command line gives one", async () => {
  const person = await signInWith(nina);
  expect(bodyOf(await person.get("/me/account"))).toEqual({ hasPassword: false });
  const change = { currentPassword: "", newPassword: PASSWORD };
  expect((await postAuth(paraaf.origin, "/change-password", change, person.credentials)).status).toBe(409);
  expect((await postSignIn(paraaf.origin, nina.email)).status).toBe(401);
  await paraaf.cli(["users", "reset-password", "--email", nina.email], PASSWORD);
  expect((await postSignIn(paraaf.origin, nina.email)).status).toBe(200);
});

test.runIf(process.env.PARAAF_TEST_POSTGRESQL)("one instance finishes what another began", async () => {
  const port = `${await freePort()}`;
  const other = await serveParaaf({ ...paraaf.env, PORT: port, PARAAF_URL: paraaf.origin });
  onTestFinished(() => void other.child.kill("SIGKILL"));
  const visitor = { claims: claimsOf("ines", "support") };
  const [here, there] = [await visitProvider(visitor), await visitProvider(visitor)];
  there.callback = Object.assign(new URL(there.callback), { port }).href;
  const sessions = await Promise.all([comeBack(here), comeBack(there)]);
  const ids = await Promise.all(sessions.map(async (session) => bodyOf(await session.get("/me")).id));
  expect(ids[0]).toBe(ids[1]);
});

test("the ledger verifies after all this, and no token of the provider is kept", async () => {
  expect(await paraaf.cli(["audit", "verify"])).toMatchObject({ status: 0 });
  const kept = JSON.stringify([await paraaf.sql('SELECT * FROM "Account"'), paraaf.output()]);
  expect(kept).not.toMatch(/access-[\da-f]{8}|eyJ/);
});
