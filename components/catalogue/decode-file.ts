/** UTF-8, or UTF-16 with its byte order mark, as PowerShell writes. Null for anything else: a guess would garble labels. */
export function decodeFile(bytes: Uint8Array): string | null {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}
