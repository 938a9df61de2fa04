import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: "api", include: ["e2e/**/*.test.{ts,tsx}"] } },
      // These mock no module, so a worker can load each module once for all of its files.
      { extends: true, test: { name: "unit", include: ["{lib,components}/**/*.test.{ts,tsx}"], isolate: false } },
    ],
  },
});
