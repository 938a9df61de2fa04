import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Passage } from "../gate/gate";
import { buildPage, type PageRun } from "../page/build-page";
import { scratchFolder, scriptedEndpoint, type Line, type Mode } from "./scripted-endpoint";

/** Runs the page builder against a scripted endpoint. */
export async function runScript(mode: Mode, script: Line[], more: Partial<PageRun> = {}) {
  const { model, requests } = await scriptedEndpoint(script);
  const dir = more.dir ?? scratchFolder();
  const passages: Passage[] = [];
  const ending = await buildPage({
    model: model(mode),
    dir,
    task: "Maak pagina.html, met een groet.",
    required: ["Hallo"],
    steps: 12,
    aids: { example: true, prefill: mode === "raw" },
    onEvent: (event) => event.kind === "call" && passages.push(event.passage),
    ...more,
  });
  return {
    ...ending,
    requests,
    passages,
    statuses: passages.map(({ status }) => status),
    listing: readdirSync(dir).sort(),
    read: (path: string) => readFileSync(join(dir, path), "utf8"),
  };
}
