import { createLocalJWKSet, createRemoteJWKSet, errors, jwtVerify, type JSONWebKeySet } from "jose";
import { z } from "zod";
import { messageOf } from "./client/request-error";
import { serverUrl } from "./client/transport";
import { digestOf } from "./digest";

export interface Receipt {
  execution: string;
  provider: string | null;
  tool: string;
  digest: string;
  expiresAt: Date;
}

export interface ReceiptOptions {
  /** Where Paraaf runs; its keys are fetched and cached. Default: PARAAF_URL. */
  url?: string;
  /** The content of /.well-known/jwks.json, for a tool that cannot reach Paraaf. */
  keys?: JSONWebKeySet;
  tool: string;
  /** Give it wherever two providers could share a tool's name. */
  provider?: string;
  /** The arguments that the tool is about to run with. */
  arguments: object;
  /** Records the execution as used, atomically, and returns false if it already was. Called last. */
  consume?: (receipt: Receipt) => boolean | Promise<boolean>;
}

type ReceiptFault = "invalid" | "expired" | "wrong_tool" | "wrong_arguments" | "already_used";

export class ReceiptError extends Error {
  override readonly name = "ReceiptError";

  constructor(
    readonly code: ReceiptFault,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

const payloadSchema = z.object({
  jti: z.string(),
  provider: z.string().nullish(),
  tool: z.string(),
  digest: z.string(),
  exp: z.number(),
});

const keysByUrl = new Map<string, ReturnType<typeof createRemoteJWKSet>>();

function keysAt(url: string): ReturnType<typeof createRemoteJWKSet> {
  const keys = keysByUrl.get(url) ?? createRemoteJWKSet(new URL(`${url}/.well-known/jwks.json`));
  keysByUrl.set(url, keys);
  return keys;
}

async function open(token: string, options: ReceiptOptions): Promise<Receipt> {
  const keys = options.keys ? createLocalJWKSet(options.keys) : keysAt(serverUrl(options.url));
  try {
    const { payload } = await jwtVerify(token, keys, { algorithms: ["EdDSA"] });
    const { jti, provider = null, tool, digest, exp } = payloadSchema.parse(payload);
    return { execution: jti, provider, tool, digest, expiresAt: new Date(exp * 1000) };
  } catch (cause) {
    if (cause instanceof errors.JWTExpired) throw new ReceiptError("expired", "The receipt has expired.", { cause });
    const reason = cause instanceof z.ZodError ? "it is signed, but is no receipt" : messageOf(cause);
    throw new ReceiptError("invalid", `The receipt cannot be verified: ${reason}.`, { cause });
  }
}

/** For the tool's own side: throws ReceiptError unless Paraaf cleared exactly this call. */
export async function verifyReceipt(token: string, options: ReceiptOptions): Promise<Receipt> {
  const receipt = await open(token, options);
  if (receipt.tool !== options.tool || receipt.provider !== (options.provider ?? receipt.provider)) {
    throw new ReceiptError("wrong_tool", "The receipt is for another tool.");
  }
  if (receipt.digest !== (await digestOf(options.arguments).catch(() => null))) {
    throw new ReceiptError("wrong_arguments", "The receipt is for other arguments.");
  }
  if (options.consume && !(await options.consume(receipt))) {
    throw new ReceiptError("already_used", "The receipt has been used before.");
  }
  return receipt;
}
