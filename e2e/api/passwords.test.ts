import { afterAll, beforeAll, expect, test } from "vitest";
import { bodyOf, PASSWORD, postAuth, postSignIn, signIn } from "../support/caller";
import { faultOf } from "../support/ledger";
import { startParaaf, type Paraaf } from "../support/paraaf";

const NEW_PASSWORD = "een nieuw wachtwoord ë";

let paraaf: Paraaf<"adminKey", "audrey" | "olga" | "omar">;
beforeAll(async () => {
  paraaf = await startParaaf({
    keys: { adminKey: "admin" },
    people: { audrey: ["auditor"], olga: ["operator"], omar: ["operator"] },
    env: { PARAAF_RATE_LIMIT: "200" },
  });
});
afterAll(() => paraaf.stop());

const change = (headers: Record<string, string>, currentPassword = PASSWORD, newPassword = NEW_PASSWORD) =>
  postAuth(paraaf.origin, "/change-password", { currentPassword, newPassword }, headers);

async function lastEntry() {
  const [{ content }] = await paraaf.sql('SELECT content FROM "LedgerRecord" ORDER BY seq DESC LIMIT 1');
  return { kind: bodyOf(await paraaf.admin.get("/ledger/entries")).items[0].kind, record: JSON.parse(content) };
}

test("a change needs a session, its origin, the current password and a long enough new one", async () => {
  const { credentials } = paraaf.audrey;
  expect((await change({})).status).toBe(401);
  expect((await change(paraaf.adminKey.credentials)).status).toBe(401);
  expect((await change({ ...credentials, origin: "https://other.example" })).status).toBe(403);
  expect((await (await change(credentials, "a guess")).json()).errors[0].pointer).toBe("/currentPassword");
  expect((await (await change(credentials, PASSWORD, "short")).json()).errors[0].pointer).toBe("/newPassword");
  expect((await postSignIn(paraaf.origin, "audrey@example.com")).status).toBe(200);
});

test("a change ends the person's other sessions, and its entry holds no secret", async () => {
  const elsewhere = await signIn(paraaf.origin, "audrey@example.com");
  expect((await change(paraaf.audrey.credentials)).status).toBe(200);
  bodyOf(await paraaf.audrey.get("/me"));
  bodyOf(await paraaf.olga.get("/me"));
  bodyOf(await elsewhere.get("/me"), 401);
  expect((await postSignIn(paraaf.origin, "audrey@example.com")).status).toBe(401);
  expect((await postSignIn(paraaf.origin, "audrey@example.com", NEW_PASSWORD)).status).toBe(200);
  const actor = { type: "person", name: "audrey@example.com" };
  expect(await lastEntry()).toEqual({ kind: "password.changed", record: { actor } });
});

test("a session gives only ten guesses at its password", async () => {
  const guesses = await Promise.all(Array.from({ length: 11 }, () => change(paraaf.omar.credentials, "a guess")));
  expect(guesses.map(({ status }) => status).sort()).toEqual([...Array(10).fill(422), 429]);
  expect((await change(paraaf.omar.credentials)).status).toBe(429);
});

test("a reset by command ends every session, and names what is wrong", async () => {
  const reset = (email: string, input: string) => paraaf.cli(["users", "reset-password", "--email", email], input);
  expect((await reset("nobody@example.com", NEW_PASSWORD)).stderr).toContain("no person with the email");
  expect((await reset("olga@example.com", "short")).stderr).toContain("at least 12 characters");
  bodyOf(await paraaf.olga.get("/me"));

  expect(await reset("Olga@Example.com", `${NEW_PASSWORD}\n`)).toMatchObject({ status: 0 });
  bodyOf(await paraaf.olga.get("/me"), 401);
  expect((await postSignIn(paraaf.origin, "olga@example.com")).status).toBe(401);
  expect((await postSignIn(paraaf.origin, "olga@example.com", NEW_PASSWORD)).status).toBe(200);
  expect(await lastEntry()).toEqual({ kind: "password.reset", record: { actor: { type: "command", name: "paraaf" } } });
  expect(await faultOf(paraaf)).toBeNull();
});
