// Runs a TypeScript file of the project: node lib/tooling/run-script.js FILE [ARGUMENT...]
import { join, relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { bundle } from "./bundle.js";
import { generate } from "./generate.js";
import { fail, ROOT } from "./project.js";

const [file] = process.argv.splice(2, 1);
if (!file) fail("Name the TypeScript file to run.");

await generate();
const outfile = join(ROOT, ".generated/scripts", `${relative(ROOT, resolve(file)).replaceAll(/\W/g, "-")}.js`);
await bundle({ entryPoints: [resolve(file)], outfile });
await import(pathToFileURL(outfile).href);
