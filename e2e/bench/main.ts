// npm run bench [-- PART...]. It loads only servers that it starts itself, on loopback, with a fixed number of calls.
import { cpus, totalmem } from "node:os";
import { buildCli, buildConsole } from "@/lib/tooling/build-steps.js";
import { measureFairness, measureNextCall } from "./large-calls";
import { measureRules } from "./rules";
import { measureScale } from "./scale";
import { measureEdits, measureStorage } from "./storage";
import { measurePostgresql, measureRead, measureSubmit } from "./throughput";
import { measureWake } from "./wake";

const PARTS = {
  submit: measureSubmit,
  postgresql: measurePostgresql,
  fairness: measureFairness,
  "next-call": measureNextCall,
  edits: measureEdits,
  rules: measureRules,
  read: measureRead,
  wake: measureWake,
  storage: measureStorage,
  scale: measureScale,
};

const named = process.argv.slice(2);
const chosen = named.length > 0 ? named : Object.keys(PARTS);
const unknown = chosen.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(", ")}.`);

await buildCli();
if (chosen.includes("wake")) await buildConsole();
console.log(`${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}`);
for (const name of chosen) {
  for (const { measure, result, target, met } of await PARTS[name as keyof typeof PARTS]()) {
    console.log(`${met ? "met   " : "MISSED"} ${measure}: ${result}. Target: ${target}.`);
  }
}
process.exit(0);
