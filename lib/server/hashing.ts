import { hash, randomInt, timingSafeEqual } from "node:crypto";
import canonicalize from "canonicalize";
import type { Json } from "@/lib/contract/json";

export function sha256(text: string): string {
  return hash("sha256", text, "hex");
}

/** Equal values hash alike, whatever the order of their keys. */
export function hashJson(value: Json): string {
  return sha256(canonicalize(value) ?? "");
}

export function sameSecret(a: string, b: string): boolean {
  return timingSafeEqual(hash("sha256", a, "buffer"), hash("sha256", b, "buffer"));
}

/** `randomInt` draws from a pool, which makes it several times as fast as `randomBytes`. */
function randomHex32(): string {
  return randomInt(2 ** 32)
    .toString(16)
    .padStart(8, "0");
}

/** The time comes first, so that new ids land together at the end of an index. */
export function newId(prefix: string): string {
  return `${prefix}_${Date.now().toString(36).padStart(9, "0")}${randomHex32()}${randomHex32()}`;
}
