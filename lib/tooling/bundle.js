import { ROOT } from "./project.js";

/**
 * Bundles the project's own TypeScript; packages stay outside.
 * @param {import("esbuild").BuildOptions} options @returns {Promise<void>}
 */
export async function bundle(options) {
  const { build } = await import("esbuild");
  await build({
    absWorkingDir: ROOT,
    bundle: true,
    packages: "external",
    platform: "node",
    format: "esm",
    target: "node20",
    // Otherwise each pattern with \p{…} becomes a call to RegExp, which is run every time that its line is.
    supported: { "regexp-unicode-property-escapes": true },
    logLevel: "warning",
    ...options,
  });
}
