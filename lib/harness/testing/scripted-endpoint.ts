import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { chatModel } from "../model/chat-model";
import { rawModel } from "../model/raw-model";

export const MODES = ["chat", "raw"] as const;
export type Mode = (typeof MODES)[number];

export interface ScriptedCall {
  name: string;
  /** JSON text, which may be broken. */
  json: string;
}
/** Plain text, calls, or a reply that the test writes itself. */
export type Line = string | ScriptedCall | ScriptedCall[] | ((response: ServerResponse) => void);

export const call = (name: string, args: object = {}): ScriptedCall => ({ name, json: JSON.stringify(args) });
export const write = (path: string | undefined, content: string) => call("write_file", { path, content });
export const finish = call("finish");
export const page = (body: string) =>
  `<!DOCTYPE html>\n<html><head><title>Test</title></head><body>${body}</body></html>`;

export interface SeenRequest {
  path: string;
  authorization?: string;
  temperature: number;
  stream: boolean;
  stop?: string[];
  prompt: string;
  messages: { role: string; content: string; tool_call_id?: string; tool_calls?: { id: string }[] }[];
  /** The last thing that the model was told, in either mode. */
  told: string;
}

const REPLY_STARTS = "<|im_start|>assistant\n";
export const prefillOf = ({ prompt }: SeenRequest) => prompt.split(REPLY_STARTS).at(-1)!;

function completion(line: string | ScriptedCall[], request: SeenRequest) {
  if (typeof line === "string") return { text: line };
  const spaced = (json: string) => json.replace(/^\{"path":("[^"]*"),"content":/, '{"path": $1, "content": ');
  const calls = line.map(
    ({ name, json }) => `<tool_call>\n{"name": "${name}", "arguments": ${spaced(json)}}\n</tool_call>`,
  );
  const text = calls.join("\n");
  // A script that does not fit the prefill plays a server that ignores it.
  return { text: text.startsWith(prefillOf(request)) ? text.slice(prefillOf(request).length) : text };
}

function chatChoice(line: string | ScriptedCall[]) {
  if (typeof line === "string") return { message: { role: "assistant", content: line } };
  const calls = line.map(({ name, json }) => ({ id: "same", type: "function", function: { name, arguments: json } }));
  return { message: { role: "assistant", content: null, tool_calls: calls } };
}

/** An OpenAI-compatible server on loopback, for one test. It says each line in turn, and the last one for ever. */
export async function scriptedEndpoint(script: Line[] | ((request: SeenRequest) => Line)) {
  const requests: SeenRequest[] = [];
  const server = createServer(async (incoming, response) => {
    const body = JSON.parse(Buffer.concat(await incoming.toArray()).toString());
    const told = body.messages?.at(-1).content ?? body.prompt.split("<|im_start|>user\n").at(-1).split("<|im_end|>")[0];
    const request = { ...body, told, path: incoming.url, authorization: incoming.headers.authorization };
    requests.push(request);
    const line = Array.isArray(script) ? (script[requests.length - 1] ?? script.at(-1)!) : script(request);
    if (typeof line === "function") return line(response);
    const said = typeof line === "string" ? line : [line].flat();
    response.end(JSON.stringify({ choices: [body.messages ? chatChoice(said) : completion(said, request)] }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  const model = (mode: Mode, more = {}) =>
    (mode === "raw" ? rawModel : chatModel)({
      baseUrl,
      model: "scripted",
      maxTokens: 512,
      timeoutSeconds: 50,
      ...more,
    });
  return { baseUrl, requests, model };
}

export function scratchFolder() {
  const dir = mkdtempSync(join(tmpdir(), "paraaf-agent-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}
