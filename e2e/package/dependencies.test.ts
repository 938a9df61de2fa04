import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { dependencies } from "@/package.json";
import { BIN } from "../support/process";

const IMPORTED_PACKAGE = /(?:^import [^;]*? from |^import |\bimport\()"((?:@[\w-]+\/)?[\w.-]+)(?:\/[^"]*)?"/gm;
const PEERS_OF_NEXT = ["react", "react-dom"];

test("an install gets each package that the command line imports, and none that is only bundled into the pages", () => {
  const dist = dirname(BIN);
  const sources = readdirSync(dist).map((name) => readFileSync(join(dist, name), "utf8"));
  const imported = sources.flatMap((source) => [...source.matchAll(IMPORTED_PACKAGE)].map((match) => match[1]));
  const needed = new Set([...imported.filter((name) => name !== "."), ...PEERS_OF_NEXT]);
  expect(Object.keys(dependencies).sort()).toEqual([...needed].sort());
});
