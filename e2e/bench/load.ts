import { readFileSync } from "node:fs";
import { Agent, request } from "node:http";

export interface Call {
  url: string;
  headers?: Record<string, string>;
  /** With a body it is a POST. */
  body?: string | Buffer;
}

const agent = new Agent({ keepAlive: true, maxFreeSockets: 64 });

/** Plain node:http, since fetch would take more of the machine than the server that is measured. */
export function send({ url, headers, body }: Call) {
  return new Promise<Buffer>((resolve, reject) => {
    const outgoing = request(url, { agent, headers, method: body === undefined ? "GET" : "POST" }, (reply) => {
      const chunks: Buffer[] = [];
      reply.on("data", (chunk) => chunks.push(chunk));
      reply.on("end", () => {
        if (reply.statusCode! < 300) resolve(Buffer.concat(chunks));
        else reject(new Error(`${url} gave ${reply.statusCode}: ${Buffer.concat(chunks)}`));
      });
    });
    outgoing.on("error", reject).end(body);
  });
}

const CONNECTIONS = 16;

/** Makes `count` calls over 16 connections, and gives the requests a second. Any refusal ends the benchmark. */
export async function load(count: number, call: () => Call, onReply?: (body: Buffer) => void) {
  let left = count;
  const started = performance.now();
  const connection = async () => {
    while (left-- > 0) {
      const body = await send(call());
      onReply?.(body);
    }
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, connection));
  return (count * 1000) / (performance.now() - started);
}

/** In milliseconds. */
export async function timed(work: () => Promise<unknown>) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** A process's greatest resident size so far, on Linux. */
export function peakMegabytesOf(pid: number) {
  const kibibytes = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))![1];
  return Math.round((Number(kibibytes) * 1024) / 1e6);
}

export function percentile(values: number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]!;
}

export interface Figure {
  measure: string;
  result: string;
  target: string;
  met: boolean;
}
