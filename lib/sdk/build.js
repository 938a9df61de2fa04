// Builds the package into dist/: one bundle for each export, and the declarations of the SDK and the contract.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix, relative, sep } from "node:path";
import { build } from "esbuild";
import ts from "typescript";

const here = import.meta.dirname;
const root = join(here, "../..");
const dist = join(here, "dist");
const types = join(dist, "types");
/** @type {{exports: Record<string, {default: string}>}} */
const manifest = JSON.parse(readFileSync(join(here, "package.json"), "utf8"));
const entryPoints = Object.values(manifest.exports).map((paths) =>
  join(here, paths.default.replace("dist/", "").replace(/js$/, "ts")),
);

/**
 * Outside this repository there is no `@/` alias, and Node's resolution wants file extensions.
 * @param {string} file
 * @param {string} text
 */
function writeDeclaration(file, text) {
  const toTypes = relative(dirname(file), types).split(sep).join(posix.sep);
  const portable = text.replace(
    /(from |import\()"(@\/lib|\.\.?)(\/[^"]+)"/g,
    (_, lead, base, path) => `${lead}"${base === "@/lib" ? toTypes : base}${path}.js"`,
  );
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, portable);
}

rmSync(dist, { recursive: true, force: true });
// After packing: a dist/ that stays would be what `@/lib/sdk` resolves to, however old it is.
if (process.argv.includes("--clean")) process.exit(0);

await build({
  entryPoints,
  outdir: dist,
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "neutral",
  target: "es2023",
  packages: "external",
  alias: { "@": root },
  absWorkingDir: root,
  logLevel: "warning",
});

const { config } = ts.readConfigFile(join(root, "tsconfig.json"), ts.sys.readFile);
const program = ts.createProgram(entryPoints, {
  ...ts.convertCompilerOptionsFromJson(config.compilerOptions, root).options,
  paths: { "@/*": [join(root, "*")] },
  // `npm run typecheck` checks; this only writes declarations.
  ...{ noCheck: true, noEmit: false, incremental: false, declaration: true, emitDeclarationOnly: true },
  rootDir: join(root, "lib"),
  outDir: types,
});
const { diagnostics } = program.emit(undefined, writeDeclaration);
if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));
copyFileSync(join(root, "LICENSE"), join(dist, "LICENSE"));
