import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readConfig } from "./config";

test.each([
  [{}, "http://127.0.0.1:3000"],
  [{ HOST: "0.0.0.0", PORT: "8080", PARAAF_URL: "" }, "http://127.0.0.1:8080"],
  [{ HOST: "::1" }, "http://[::1]:3000"],
  [{ PARAAF_URL: "https://paraaf.example.com/" }, "https://paraaf.example.com"],
])("%j is served at %s", (environment, url) => {
  expect(readConfig(environment).url).toBe(url);
});

test.each([
  ["PORT", "eighty"],
  ["PARAAF_URL", "paraaf.example.com"],
  ["PARAAF_URL", "https://example.com/paraaf"],
  ["PARAAF_RATE_LIMIT", "-1"],
  ["DATABASE_URL", "mysql://localhost/paraaf"],
])("%s=%s is refused by name", (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(`${name}: `);
});

test("the manual names every setting", () => {
  const read = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");
  const settings = `${read("config.ts")}${read("auth/oidc-settings.ts")}`.match(/(?<=^ +)[A-Z_]+(?=: )/gm);
  expect(settings).toContain("DATABASE_URL");
  const manual = read("../../docs/guides/deployment.md") + read("../../docs/guides/sign-in.md");
  for (const name of settings!) expect(manual).toContain(`\`${name}\``);
});
