import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { ERRORS } from "@/lib/contract/errors";
import { bodyOf } from "../support/caller";
import { startEmptyParaaf } from "../support/paraaf";

const readDoc = (name: string) => readFileSync(new URL(`../../docs/${name}`, import.meta.url), "utf8");

test("the server describes its routes from their schemas, and the manual holds that very description", async () => {
  const paraaf = await startEmptyParaaf();
  onTestFinished(() => paraaf.stop());
  const document = bodyOf(await paraaf.nobody.get("/openapi.json"));
  expect(document, "Run `npm run openapi`").toEqual(JSON.parse(readDoc("openapi.json")));
  expect(document.components.schemas.Submission.required).toEqual(["tool", "arguments"]);
  expect(document.paths["/executions/{id}"].get.parameters.map(({ name }) => name)).toEqual(["id", "wait", "after"]);
});

test("the manual gives each error code with its status", () => {
  const errors = readDoc("reference/api.md").split("## Errors")[1];
  // A code has the last status that comes before it.
  for (const [code, { status }] of Object.entries(ERRORS))
    expect(errors).toMatch(new RegExp(`${status}\\D*\`${code}\``));
});
