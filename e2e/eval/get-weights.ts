import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { findProgram, runProgram } from "./programs";

const HUB_NAME = /^\w[\w.-]*\/[\w.-]+$/;
/** Not the ONNX copies that many repositories also hold. */
const NEEDED_FILES = ["*.safetensors", "*.json", "*.txt", "*.model", "*.jinja"];

/** The GGUF file that `model` is or holds. Null if it has to be made. */
export function readyWeights(model: string): string | null {
  if (!existsSync(model)) {
    if (HUB_NAME.test(model) && !model.endsWith(".gguf")) return null;
    throw new Error(`${model} is no file or folder, and no Hugging Face name such as Qwen/Qwen2.5-0.5B-Instruct.`);
  }
  if (!statSync(model).isDirectory()) return model;
  const names = readdirSync(model);
  if (names.some((name) => name.endsWith(".safetensors"))) return null;
  const [only, ...others] = names.filter((name) => name.endsWith(".gguf"));
  if (only === undefined) throw new Error(`${model} holds no .safetensors or .gguf file.`);
  if (others.length > 0) throw new Error(`${model} holds several .gguf files. Name one of them.`);
  return join(model, only);
}

function download(name: string): string {
  const includes = NEEDED_FILES.flatMap((pattern) => ["--include", pattern]);
  return runProgram(`Downloading ${name}`, findProgram("hf"), ["download", name, "--quiet", ...includes]);
}

/** Converts a folder or a Hugging Face model, once. `target` only gets its name when it is whole. */
export function makeWeights(model: string, quantisation: string, target: string): string {
  if (existsSync(target)) return target;
  const [converter, quantiser] = [findProgram("convert_hf_to_gguf.py"), findProgram("llama-quantize")];
  const folder = existsSync(model) ? model : download(model);
  const [full, small] = [`${target}.full`, `${target}.part`];
  mkdirSync(dirname(target), { recursive: true });
  try {
    runProgram(`Converting ${basename(model)}`, "python3", [converter, folder, "--outtype", "f16", "--outfile", full]);
    runProgram(`Quantising to ${quantisation}`, quantiser, [full, small, quantisation]);
    renameSync(small, target);
  } finally {
    for (const file of [full, small]) rmSync(file, { force: true });
  }
  return target;
}
