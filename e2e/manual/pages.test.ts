import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { parseRules } from "@/lib/core/rules/parse-rules";

const ROOT = resolve(import.meta.dirname, "../..");
const read = (path: string) => readFileSync(join(ROOT, path), "utf8");
const proseOf = (page: string) => read(page).replace(/^```.*?^```/gms, "");

const files = readdirSync(join(ROOT, "docs"), { recursive: true, encoding: "utf8" }).map((name) => join("docs", name));
const pages = ["README.md", ...files.filter((name) => name.endsWith(".md"))];

const links = pages.flatMap((page) =>
  [...proseOf(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]*)(?:#([^)"]+))?/g)].map(([, path, anchor]) => ({
    page,
    target: path ? join(dirname(page), path) : page,
    anchor,
  })),
);

/** As GitHub makes them from the headings. */
const anchorsIn = (page: string) =>
  [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-"),
  );

test("each link leads to a file, and to a heading in it", () => {
  const broken = links.filter(
    ({ target, anchor }) => !existsSync(join(ROOT, target)) || (anchor && !anchorsIn(target).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

test("the README leads to each page, and a page shows each picture", () => {
  const fromReadme = links.filter(({ page }) => page === "README.md").map(({ target }) => target);
  expect(pages.filter((page) => !fromReadme.includes(page))).toEqual(["README.md"]);
  const shown = links.map(({ target }) => target);
  expect(files.filter((name) => name.endsWith(".png") && !shown.includes(name))).toEqual([]);
});

test("the rules on each page are valid", () => {
  const documents = pages.flatMap((page) => read(page).match(/(?<=^```yaml\n)rules:.*?(?=^```)/gms) ?? []);
  expect(documents.length).toBeGreaterThan(5);
  expect(documents.flatMap((source) => parseRules(source).faults ?? [])).toEqual([]);
});
