import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { openModel } from "@/lib/cli/agent/open-model";
import { digestOf } from "@/lib/core/digest";
import type { Model } from "@/lib/harness/model/model";
import type { TemplateName } from "@/lib/harness/model/raw-model";
import { makeWeights, readyWeights } from "./get-weights";
import { findProgram } from "./programs";
import { serveWeights } from "./serve-weights";

export interface SubjectOptions {
  model: string;
  baseUrl?: string;
  template?: TemplateName | "server";
  quantisation: string;
  threads?: number;
  maxTokens: number;
  out: string;
}

/** The model under test. */
export interface Subject {
  model: Model;
  isRaw: boolean;
  description: string;
  /** Where its results are kept. Other settings give another folder, so that two runs never mix. */
  folder: string;
}

const TIMEOUT_SECONDS = 300;

/** A server at an address may put its own template around a raw prompt, so there it takes --template. */
function templateOf({ model, baseUrl, template }: SubjectOptions): TemplateName | "server" {
  if (template || baseUrl) return template ?? "server";
  if (/smollm2/i.test(model)) return "smollm2";
  return /qwen2\.5/i.test(model) ? "qwen" : "server";
}

function fileName(name: string, settings: (string | number)[]): string {
  return `${basename(name).replace(/[^\w.-]/g, "-")}-${digestOf(settings).slice(-8)}`;
}

export async function openSubject(options: SubjectOptions): Promise<Subject> {
  const { model: name, quantisation, maxTokens, out } = options;
  const template = templateOf(options);
  const source = options.baseUrl === undefined && existsSync(name) ? resolve(name) : name;
  let { baseUrl } = options;
  let origin = `at ${baseUrl}`;
  if (baseUrl === undefined) {
    const ready = readyWeights(source);
    // Before a download, which may be long.
    findProgram("llama-server");
    const made = resolve(out, "weights", `${fileName(name, [source, quantisation])}.gguf`);
    baseUrl = await serveWeights(ready ?? makeWeights(source, quantisation, made), options.threads);
    origin = ready ? basename(ready) : quantisation;
  }
  const raw = template === "server" ? {} : { raw: true, template };
  return {
    model: openModel({ baseUrl, model: name, maxTokens, timeout: TIMEOUT_SECONDS, ...raw }),
    isRaw: template !== "server",
    description: `${name}, ${origin}, template: ${template}`,
    folder: join(out, fileName(name, [source, origin, template, maxTokens])),
  };
}
