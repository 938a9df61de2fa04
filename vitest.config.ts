import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    maxWorkers: "100%",
    testTimeout: 180_000,
    hookTimeout: 120_000,
    // Projects start in the order of their names, which puts the longest files first.
    projects: [
      { extends: true, test: { name: "faults", include: ["e2e/faults/**/*.test.ts"] } },
      { extends: true, test: { name: "product", include: ["e2e/!(faults)/**/*.test.{ts,tsx}"] } },
      // These mock no module, so a worker can load each module once for all of its files.
      { extends: true, test: { name: "unit", include: ["{lib,components}/**/*.test.{ts,tsx}"], isolate: false } },
    ],
  },
});
